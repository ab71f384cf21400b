pencil_layer(draw COLD USES support geometry triangles animals)
