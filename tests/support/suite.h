#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace diamond::test {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

} // namespace diamond::test

/// Lets the test program run this class by its file's name: `core-tests game_test [FUNCTION...]`.
#define DIAMOND_TEST(Class)                                                                                  \
    static const bool registered##Class =                                                                    \
        diamond::test::addSuite(__FILE__, [] { return std::make_unique<Class>(); });
