pencil_layer(puzzles WARM USES platform support geometry triangles solitaire animals check io proofs draw explain)
