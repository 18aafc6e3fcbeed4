set(CMAKE_AUTOMOC ON)

diamond_layer(protocol USES cpu LINKS Qt6::Core)
diamond_layer(table USES protocol)
diamond_layer(client USES table record LINKS Qt6::WebSockets)
include(web/Web.cmake)
diamond_layer(relay USES table web LINKS Qt6::WebSockets Qt6::Sql)
include(reach/Reach.cmake OPTIONAL)
include(nearby/Nearby.cmake OPTIONAL)

target_precompile_headers(diamond_protocol PRIVATE <QObject> <QJsonObject> <QUrl> <QTimer> <random>)
target_precompile_headers(diamond_table REUSE_FROM diamond_protocol)
target_precompile_headers(diamond_client PRIVATE <QObject> <QUrl> <QTimer>)
target_precompile_headers(diamond_relay PRIVATE <QJsonObject> <QSqlQuery> <QTcpSocket> <QTimer> <QWebSocket>)
