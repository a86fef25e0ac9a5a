find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    # Its QTRY macros narrow their own timeouts.
    add_compile_options(-Wno-conversion)
endif()

file(GENERATE OUTPUT paths.cpp CONTENT [[
#include "tests/support/paths.h"
const char *const lightsout::test::sourceFolder = "$<TARGET_PROPERTY:lightsout_core,SOURCE_DIR>/..";
const char *const lightsout::test::cliProgram = "$<TARGET_FILE:lightsout-cli>";
const char *const lightsout::test::guiProgram = "$<TARGET_FILE:lightsout>";
]])
set(paths ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
set_source_files_properties(${paths} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)

qt_add_library(test_support STATIC
    support/any_puzzle.cpp support/boards.cpp support/drawn_boards.cpp support/drawn_desktop.cpp
    support/exhaustive.cpp support/other_game.cpp support/techniques_needed.cpp
    support/test_program.cpp ${paths})
target_link_libraries(test_support PUBLIC lightsout_picture Qt6::Test)
set(player support/monkey.cpp support/player.cpp support/tour.cpp)

# The screen that the tests open their windows on.
configure_file(support/screen.json screen.json COPYONLY)
# On Windows, Qt Test would otherwise report to the debugger.
set(environment QT_QPA_PLATFORM=offscreen:configfile=screen.json QT_FORCE_STDERR_LOGGING=1
    LC_ALL=C.UTF-8 LANGUAGE=)

# Makes the program FOLDER_tests of every FOLDER/tst_NAME.cpp and any further sources, and a CTest
# entry FOLDER/NAME for each of those classes.
function(lightsout_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    qt_add_executable(${folder}_tests ${sources} ${ARGN})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    if(NOT MSVC)
        # Optimising the tests' own code takes far longer than it saves.
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
    # Their object files have too many sections for the usual format on Windows.
    target_compile_options(${folder}_tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/tst_(.*)\\.cpp" "\\1" name ${source})
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT "${environment}")
    endforeach()
endfunction()

lightsout_tests(ui ${player} support/window_main.cpp)
target_link_libraries(ui_tests PRIVATE lightsout_ui)
qt_import_plugins(ui_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
lightsout_tests(core support/console_main.cpp)
lightsout_tests(app support/console_main.cpp)
add_dependencies(app_tests lightsout lightsout-cli)
# CTest starts these two slow tests first, so that no core is idle at the end.
set_tests_properties(ui/layout core/following PROPERTIES COST 1000)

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
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(bench EXCLUDE_FROM_ALL ${sources} support/player.cpp)
    target_link_libraries(bench PRIVATE
        test_support lightsout_ui benchmark::benchmark ${M4RI} ${XCB})
    add_dependencies(bench lightsout lightsout-cli)
endif()
