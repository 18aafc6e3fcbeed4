diamond_program(diamond-engine engine.cpp diamond_engine)
