qt_add_library(lightsout_resources STATIC)
qt_add_resources(lightsout_resources resources PREFIX / FILES
    icons/arrow-down.svg
    icons/arrow-up.svg
    icons/learn.svg
    icons/levels.svg
    icons/lightsout.svg
    icons/minus.svg
    icons/muted.svg
    icons/next.svg
    icons/play.svg
    icons/plus.svg
    icons/previous.svg
    icons/solve.svg
    icons/sound.svg
    icons/tick.svg
    icons/watch.svg
    theme.qss
)
target_link_libraries(lightsout_ui PUBLIC lightsout_resources)

qt_add_library(lightsout_levels STATIC)
qt_add_resources(lightsout_levels levels PREFIX / FILES levels.json)
target_link_libraries(lightsout_core PUBLIC lightsout_levels)
