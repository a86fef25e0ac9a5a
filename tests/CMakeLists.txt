find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

qt_add_library(test_support STATIC support/boards.cpp support/boards.h support/brute_force.h
    support/exhaustive.cpp support/exhaustive.h support/gray_walk.h support/reader_checks.h)
target_link_libraries(test_support PUBLIC lightsout_core Qt6::Test)
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(test_support PRIVATE ${common_headers} <QTest>)

# Makes a test of each FOLDER/tst_NAME.cpp, linked to LIBRARY.
function(lightsout_tests folder library)
    foreach(name IN LISTS ARGN)
        qt_add_executable(tst_${name} ${folder}/tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE ${library})
        target_precompile_headers(tst_${name} REUSE_FROM ${library})
        add_test(NAME ${folder}/${name} COMMAND tst_${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

lightsout_tests(core test_support
    annealer any_rules board classic_solver document exact_solver files formats generator levels
    move_record reader runners spellings storage teaching)

qt_add_library(test_player STATIC support/player.cpp support/player.h)
target_link_libraries(test_player PUBLIC test_support lightsout_ui)
target_precompile_headers(test_player PRIVATE ${common_headers} <QMainWindow> <QMenu> <QTest>)
lightsout_tests(ui test_player
    editing exchange large_boards lessons moves new_game other_rules playing resuming
    saving scoring solver_panel)

lightsout_tests(app test_support cli cli_rules)
foreach(test tst_cli tst_cli_rules)
    target_compile_definitions(${test} PRIVATE CLI_PROGRAM="$<TARGET_FILE:lightsout-cli>")
    add_dependencies(${test} lightsout-cli)
endforeach()

# Compiled everywhere, so that it is checked and linted. Only the fuzz preset links it.
add_library(fuzz_entry OBJECT fuzz/fuzz_reader.cpp)
target_link_libraries(fuzz_entry PUBLIC lightsout_core)
if(LIGHTSOUT_FUZZ)
    add_executable(fuzz_reader)
    target_link_libraries(fuzz_reader PRIVATE fuzz_entry)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
endif()

# Built only by ./run bench, which installs these two. It needs Linux.
find_package(benchmark QUIET)
find_library(M4RI m4ri)
if(benchmark_FOUND AND M4RI)
    add_executable(bench EXCLUDE_FROM_ALL
        bench/bench.h bench/bench_search.cpp bench/bench_solve.cpp bench/bench_window.cpp bench/main.cpp)
    target_link_libraries(bench PRIVATE test_player benchmark::benchmark ${M4RI})
    target_compile_definitions(bench PRIVATE CLI_PROGRAM="$<TARGET_FILE:lightsout-cli>")
    add_dependencies(bench lightsout-cli)
endif()
