diamond_program(desktop-player desktop_player.cpp diamond_window Qt6::Test)
file(GLOB support CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/ui/support/*.cpp)
target_sources(desktop-player PRIVATE ${support})
set_target_properties(desktop-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
