qt_add_library(lightsout_resources STATIC)
qt_add_resources(lightsout_resources resources PREFIX / FILES
    icons/arrow-down.svg
    icons/arrow-up.svg
    icons/hint.svg
    icons/lightsout.svg
    icons/new.svg
    icons/next.svg
    icons/open.svg
    icons/pause.svg
    icons/play.svg
    icons/previous.svg
    icons/redo.svg
    icons/restart.svg
    icons/rules.svg
    icons/save.svg
    icons/solution.svg
    icons/step.svg
    icons/tick.svg
    icons/undo.svg
    theme.qss
)
target_link_libraries(lightsout_ui PUBLIC lightsout_resources)

qt_add_library(lightsout_levels STATIC)
qt_add_resources(lightsout_levels levels PREFIX / FILES levels.json)
target_link_libraries(lightsout_core PUBLIC lightsout_levels)
