#include "tests/support/Test.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    return cel::test::runTests();
}
