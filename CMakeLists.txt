cmake_minimum_required(VERSION 3.25)
project(LightsOut VERSION 1.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(LIGHTSOUT_FUZZ "Link the fuzzer for the reader, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Names the desktop entry, the AppStream data and the icon.
set(app_id games.lightsout.LightsOut)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport LinguistTools)
find_package(Threads REQUIRED)
qt_standard_project_setup()
include(GNUInstallDirs)

# The programs find a Qt that is not the system's, and look nowhere else. Built with another search
# path than the installed one, they would get empty entries, which mean the current folder.
set(CMAKE_INSTALL_RPATH "")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

if(MSVC)
    # 4068 is the warning about GCC's pragmas.
    add_compile_options(/W4 /wd4068 /utf-8)
else()
    # Aggregates name only the members that differ from their defaults, and Qt indexes with
    # signed integers where the standard library does not.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-missing-field-initializers -Wno-sign-conversion)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It objects to every lookup that takes a temporary key and returns a reference.
    add_compile_options(-Wno-dangling-reference)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC for Windows does not align the stack for the AVX2 registers that it spills.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
    # It also counts on the registers that an inline function leaves alone, though the linker may
    # take another file's copy of that function, which overwrites them.
    add_compile_options(-fno-ipa-ra)
endif()

# Most of a file's compile time goes to Qt's headers, so many files are compiled as one. Names in
# unnamed namespaces therefore have to differ within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several source files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32 CACHE STRING "How many; 0 for all of a target")
# The lint runs moc without building the libraries first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With relative paths, the cache serves every checkout.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(app)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_custom_target(generated_sources)
    foreach(target lightsout_core lightsout_ui lightsout-sound core_tests ui_tests app_tests)
        if(TARGET ${target})
            add_dependencies(generated_sources ${target}_autogen)
        endif()
    endforeach()
endif()
