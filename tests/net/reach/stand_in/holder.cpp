// Runs the program that it is given on a tether, and waits to be killed.

#include "net/reach/tether.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    diamond::TetheredProcess program;
    program.launch(QCoreApplication::arguments().value(1), {});
    return QCoreApplication::exec();
}
