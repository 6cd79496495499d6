#include "tests/support/screen.h"

#include <gmock/gmock.h>

int main(int argc, char **argv)
{
    if (std::find(argv, argv + argc, std::string_view("--gtest_list_tests")) == argv + argc)
        hostler::test::moveToOwnDesktop(argc, argv);
    else
        qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Hostler");
    return RUN_ALL_TESTS();
}
