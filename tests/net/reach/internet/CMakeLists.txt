diamond_program(desktop-player desktop_player.cpp diamond_window Qt6::Test)
target_sources(desktop-player PRIVATE ${PROJECT_SOURCE_DIR}/tests/ui/support/app.cpp)
set_target_properties(desktop-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
