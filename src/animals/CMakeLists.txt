pencil_layer(animals USES support LINKS tsl::robin_map ${CADICAL_LIBRARY})
