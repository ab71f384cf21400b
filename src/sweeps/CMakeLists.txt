find_package(SQLite3 REQUIRED)
pencil_layer(sweeps COLD USES support geometry triangles animals check io LINKS SQLite::SQLite3)
