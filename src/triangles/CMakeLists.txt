find_package(Boost 1.74 REQUIRED)
pencil_layer(triangles USES support geometry APART faces search LINKS tsl::robin_map Boost::headers ${CADICAL_LIBRARY})
