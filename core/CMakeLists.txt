qt_add_library(lightsout_core STATIC
    board/board.cpp board/board.h
    board/grid.h
    board/puzzle.h
    board/random.h
    board/rules.cpp board/rules.h
    game/document.cpp game/document.h
    game/game.cpp game/game.h
    game/scramble.cpp game/scramble.h
    io/board_text.cpp io/board_text.h
    io/error.h
    io/files.cpp io/files.h
    io/json_fields.cpp io/json_fields.h
    io/reader.cpp io/reader.h
    io/saved_game.cpp io/saved_game.h
    run/annealer_runner.cpp run/annealer_runner.h
    run/annealer_worker.cpp run/annealer_worker.h
    run/exact_runner.cpp run/exact_runner.h
    run/worker_thread.h
    solve/annealer.cpp solve/annealer.h
    solve/bit_vector.cpp solve/bit_vector.h
    solve/chase.cpp solve/chase.h
    solve/exact_solver.cpp solve/exact_solver.h
    solve/shortest_search.cpp solve/shortest_search.h
    text/language.cpp text/language.h
    text/wording.cpp text/wording.h
)
target_include_directories(lightsout_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(lightsout_core PUBLIC LIGHTSOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightsout_core PUBLIC Qt6::Core)
