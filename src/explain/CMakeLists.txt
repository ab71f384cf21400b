pencil_layer(explain COLD USES platform support geometry triangles animals draw LINKS tsl::robin_map)
