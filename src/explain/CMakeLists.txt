pencil_layer(explain COLD USES platform support geometry triangles animals draw)
