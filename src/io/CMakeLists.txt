find_library(CSV_LIBRARY csv REQUIRED)
pencil_layer(io USES support geometry triangles animals LINKS nlohmann_json::nlohmann_json ${CSV_LIBRARY})
