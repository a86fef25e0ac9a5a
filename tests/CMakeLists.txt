find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

qt_add_library(test_support STATIC support/boards.cpp support/boards.h support/brute_force.h
    support/exhaustive.cpp support/exhaustive.h support/gray_walk.h support/reader_checks.h)
target_link_libraries(test_support PUBLIC lightsout_core Qt6::Test)
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(test_support PRIVATE ${common_headers} <QTest>)

# The screen that the tests open their windows on.
configure_file(support/screen.json screen.json COPYONLY)

# Makes a test of each FOLDER/tst_NAME.cpp, linked to LIBRARY.
function(lightsout_tests folder library)
    foreach(name IN LISTS ARGN)
        qt_add_executable(tst_${name} ${folder}/tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE ${library})
        target_precompile_headers(tst_${name} REUSE_FROM ${library})
        add_test(NAME ${folder}/${name} COMMAND tst_${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=screen.json;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

# Tells the targets where the two programs are.
function(lightsout_runs_programs)
    foreach(target IN LISTS ARGN)
        target_compile_definitions(${target} PRIVATE
            CLI_PROGRAM="$<TARGET_FILE:lightsout-cli>" GUI_PROGRAM="$<TARGET_FILE:lightsout>")
        add_dependencies(${target} lightsout lightsout-cli)
    endforeach()
endfunction()

lightsout_tests(core test_support
    annealer any_rules board classic_solver document exact_solver files formats generator levels
    move_record reader runners spellings storage teaching translations)
target_compile_definitions(tst_translations PRIVATE
    TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")

qt_add_library(test_player STATIC support/monkey.cpp support/monkey.h
    support/player.cpp support/player.h support/tour.cpp support/tour.h)
target_link_libraries(test_player PUBLIC test_support lightsout_ui)
target_precompile_headers(test_player PRIVATE ${common_headers} <QMainWindow> <QMenu> <QTest>)
lightsout_tests(ui test_player
    editing exchange keyboard killing large_boards layout lessons moves new_game other_rules
    playing random_play resuming saving scoring screen_reader settings solver_panel)

lightsout_tests(app test_support cli cli_rules)
lightsout_runs_programs(tst_cli tst_cli_rules)

# Compiled everywhere, so that it is checked and linted. Only the fuzz preset links it.
add_library(fuzz_entry OBJECT fuzz/fuzz_reader.cpp)
target_link_libraries(fuzz_entry PUBLIC lightsout_core)
if(LIGHTSOUT_FUZZ)
    add_executable(fuzz_reader)
    target_link_libraries(fuzz_reader PRIVATE fuzz_entry)
    target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
endif()

# Built only by ./run bench, which installs these three. It needs Linux.
find_package(benchmark QUIET)
find_library(M4RI m4ri)
find_library(XCB xcb)
if(benchmark_FOUND AND M4RI AND XCB)
    add_executable(bench EXCLUDE_FROM_ALL bench/bench.h bench/bench_launch.cpp
        bench/bench_search.cpp bench/bench_solve.cpp bench/bench_window.cpp bench/main.cpp)
    target_link_libraries(bench PRIVATE test_player benchmark::benchmark ${M4RI} ${XCB})
    lightsout_runs_programs(bench)
endif()
