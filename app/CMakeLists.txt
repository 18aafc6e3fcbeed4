diamond_program(diamond-engine engine.cpp diamond_engine)
if(DIAMOND_QT)
    diamond_program(diamond-relay relay.cpp diamond_relay)
endif()
