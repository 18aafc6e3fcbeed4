diamond_layer(nearby USES client)
