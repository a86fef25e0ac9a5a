# `./run translations` brings the .ts files up to date with the sources.
qt_add_translation(qm_files
    lightsout_de.ts lightsout_en.ts lightsout_es.ts lightsout_zh_CN.ts OPTIONS -silent)

qt_add_library(lightsout_translations STATIC)
qt_add_resources(lightsout_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
target_link_libraries(lightsout_core PUBLIC lightsout_translations)

file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate-path CONTENT $<TARGET_FILE:Qt6::lupdate>)
