qt_add_library(lightsout_ui STATIC
    actions.cpp actions.h
    context.h
    game_names.cpp game_names.h
    main_window.cpp main_window.h
    menus.cpp menus.h
    preferences.cpp preferences.h
    rule_names.cpp rule_names.h
    tool_bar.cpp tool_bar.h
    board/board_editing.h
    board/board_geometry.cpp board/board_geometry.h
    board/board_marks.h
    board/board_painter.cpp board/board_painter.h
    board/board_picture.cpp board/board_picture.h
    board/board_row.cpp board/board_row.h
    board/board_scroller.cpp board/board_scroller.h
    board/board_view.cpp board/board_view.h
    board/light_fader.cpp board/light_fader.h
    board/pixel_painter.cpp board/pixel_painter.h
    board/tile_set.cpp board/tile_set.h
    charts/axis_scale.cpp charts/axis_scale.h
    charts/chart.cpp charts/chart.h
    charts/histogram_chart.cpp charts/histogram_chart.h
    charts/history_chart.cpp charts/history_chart.h
    commands/edit_commands.cpp commands/edit_commands.h
    commands/exchange_commands.cpp commands/exchange_commands.h
    commands/file_commands.cpp commands/file_commands.h
    commands/game_commands.cpp commands/game_commands.h
    commands/importer.cpp commands/importer.h
    commands/reveal.cpp commands/reveal.h
    commands/solver_commands.cpp commands/solver_commands.h
    control/adviser.cpp control/adviser.h
    control/annealer_control.cpp control/annealer_control.h
    control/blackboard.cpp control/blackboard.h
    control/dealer.cpp control/dealer.h
    control/game_clock.cpp control/game_clock.h
    control/game_keeper.cpp control/game_keeper.h
    control/playback.cpp control/playback.h
    control/scorekeeper.cpp control/scorekeeper.h
    control/solution_tracker.cpp control/solution_tracker.h
    control/speeds.h
    control/storage_reporter.cpp control/storage_reporter.h
    dialogs/export_dialog.cpp dialogs/export_dialog.h
    dialogs/help.cpp dialogs/help.h
    dialogs/messages.cpp dialogs/messages.h
    dialogs/new_game_dialog.cpp dialogs/new_game_dialog.h
    dialogs/reading_dialog.cpp dialogs/reading_dialog.h
    dialogs/rules_dialog.cpp dialogs/rules_dialog.h
    dialogs/rules_form.cpp dialogs/rules_form.h
    dialogs/rules_preview.cpp dialogs/rules_preview.h
    dialogs/size_dialog.cpp dialogs/size_dialog.h
    dialogs/statistics_dialog.cpp dialogs/statistics_dialog.h
    learn/chase_lesson.cpp learn/chase_lesson.h
    learn/chase_table_view.cpp learn/chase_table_view.h
    learn/chase_wording.cpp learn/chase_wording.h
    learn/elimination_lesson.cpp learn/elimination_lesson.h
    learn/impossible_lesson.cpp learn/impossible_lesson.h
    learn/learn_panel.cpp learn/learn_panel.h
    learn/lesson.cpp learn/lesson.h
    learn/matrix_lesson.cpp learn/matrix_lesson.h
    learn/matrix_view.cpp learn/matrix_view.h
    learn/press_pager.cpp learn/press_pager.h
    learn/quiet_lesson.cpp learn/quiet_lesson.h
    learn/study.cpp learn/study.h
    learn/system_view.cpp learn/system_view.h
    panels/annealer_bar.cpp panels/annealer_bar.h
    panels/level_tile.cpp panels/level_tile.h
    panels/levels_panel.cpp panels/levels_panel.h
    panels/move_list_model.cpp panels/move_list_model.h
    panels/moves_panel.cpp panels/moves_panel.h
    panels/review_view.cpp panels/review_view.h
    panels/side_panel.cpp panels/side_panel.h
    panels/solver_panel.cpp panels/solver_panel.h
    play/game_header.cpp play/game_header.h
    play/play_area.cpp play/play_area.h
    play/play_marks.cpp play/play_marks.h
    play/status_line.cpp play/status_line.h
    play/win_banner.cpp play/win_banner.h
    theme/icons.cpp theme/icons.h
    theme/theme.cpp theme/theme.h
    widgets/arrow_keys.h
    widgets/buttons.cpp widgets/buttons.h
    widgets/labels.cpp widgets/labels.h
    widgets/size_fields.cpp widgets/size_fields.h
    widgets/stars.cpp widgets/stars.h
)
target_link_libraries(lightsout_ui PUBLIC lightsout_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(lightsout_ui PRIVATE ${common_headers} <QDir> <QMenu> <QPainter> <QThread>)
