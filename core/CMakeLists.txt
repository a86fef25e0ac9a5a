qt_add_library(lightsout_core STATIC
    error.h
    board/board.cpp board/board.h
    board/grid.h
    board/packed_rows.h
    board/presets.cpp board/presets.h
    board/puzzle.h
    board/random.h
    board/rules.cpp board/rules.h
    board/wide.cpp board/wide.h
    game/daily.cpp game/daily.h
    game/document.cpp game/document.h
    game/game.cpp game/game.h
    game/generator.cpp game/generator.h
    game/level.h
    game/move_record.cpp game/move_record.h
    game/progress.cpp game/progress.h
    game/review.cpp game/review.h
    game/route.cpp game/route.h
    game/scramble.cpp game/scramble.h
    io/board_text.cpp io/board_text.h
    io/files.cpp io/files.h
    io/flip.cpp io/flip.h
    io/game_shelf.cpp io/game_shelf.h
    io/json_fields.cpp io/json_fields.h
    io/latex.cpp io/latex.h
    io/level_list.cpp io/level_list.h
    io/limits.h
    io/many_boards.cpp io/many_boards.h
    io/pbm.cpp io/pbm.h
    io/progress_file.cpp io/progress_file.h
    io/progress_store.cpp io/progress_store.h
    io/read_options.h
    io/reader.cpp io/reader.h
    io/rules_json.cpp io/rules_json.h
    io/saved_game.cpp io/saved_game.h
    io/share_code.cpp io/share_code.h
    io/storage_problem.cpp io/storage_problem.h
    io/writer.cpp io/writer.h
    learn/chase_tutor.cpp learn/chase_tutor.h
    learn/elimination.cpp learn/elimination.h
    parse/cells.cpp parse/cells.h
    parse/characters.cpp parse/characters.h
    parse/labels.cpp parse/labels.h
    parse/prose.cpp parse/prose.h
    parse/segments.cpp parse/segments.h
    parse/shape.cpp parse/shape.h
    parse/source_code.cpp parse/source_code.h
    parse/symbols.cpp parse/symbols.h
    parse/values.cpp parse/values.h
    run/annealer_runner.cpp run/annealer_runner.h
    run/annealer_worker.cpp run/annealer_worker.h
    run/exact_runner.cpp run/exact_runner.h
    run/task_runner.h
    run/worker_thread.h
    solve/annealer.cpp solve/annealer.h
    solve/chase.cpp solve/chase.h
    solve/chase_table.cpp solve/chase_table.h
    solve/chasing_method.cpp solve/chasing_method.h
    solve/count.cpp solve/count.h
    solve/crew.h
    solve/echelon.cpp solve/echelon.h
    solve/elimination_method.cpp solve/elimination_method.h
    solve/exact_solver.cpp solve/exact_solver.h
    solve/half_split.cpp solve/half_split.h
    solve/information_set_search.cpp solve/information_set_search.h
    solve/method.h
    solve/mod_vector.cpp solve/mod_vector.h
    solve/packed_tallies.cpp solve/packed_tallies.h
    solve/par_limit.cpp solve/par_limit.h
    solve/polynomial.cpp solve/polynomial.h
    solve/quiet_patterns.h
    solve/quiet_tile.cpp solve/quiet_tile.h
    solve/repair.cpp solve/repair.h
    solve/score_lister.cpp solve/score_lister.h
    solve/search.h
    solve/split_search.cpp solve/split_search.h
    solve/stop_check.h
    text/error_text.cpp text/error_text.h
    text/language.cpp text/language.h
    text/wording.cpp text/wording.h
)
# Qt needs position-independent code, in which only hidden functions can be inlined.
set_target_properties(lightsout_core PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(lightsout_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(lightsout_core PUBLIC LIGHTSOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightsout_core PUBLIC Qt6::Core PRIVATE Threads::Threads)
