qt_add_executable(lightsout WIN32 gui/main.cpp)
target_link_libraries(lightsout PRIVATE lightsout_ui)
target_compile_definitions(lightsout PRIVATE LIGHTSOUT_APP_ID="${app_id}")

qt_add_executable(lightsout-cli
    cli/anneal.cpp
    cli/arguments.cpp cli/arguments.h
    cli/commands.h
    cli/console.cpp cli/console.h
    cli/convert.cpp
    cli/generate.cpp
    cli/info.cpp
    cli/input.cpp cli/input.h
    cli/long_work.cpp cli/long_work.h
    cli/main.cpp
    cli/rule_options.cpp cli/rule_options.h
    cli/solve.cpp
)
target_link_libraries(lightsout-cli PRIVATE lightsout_core)
