pencil_layer(io USES support geometry triangles animals LINKS nlohmann_json::nlohmann_json)
