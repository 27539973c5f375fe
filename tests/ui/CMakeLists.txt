celsmith_test(ui DIRECTORIES . DISPLAY HEADERS <QtQuick/QQuickItem> <QtQuick/QQuickWindow> <QtConcurrent/QtConcurrentRun>)
target_link_libraries(test-ui PRIVATE celsmith_ui celsmith_uiplugin)
add_dependencies(test-ui programs)

# View models, without a window or a display.
celsmith_test(models DIRECTORIES models HEADERS <QtQuick/QQuickItem> <QtQuick/QQuickWindow> <QtConcurrent/QtConcurrentRun>)
target_link_libraries(test-models PRIVATE celsmith_ui)

if(LINUX)
    add_library(device-loss-loader MODULE mocks/DeviceLossLoader.cpp)
    target_link_libraries(device-loss-loader PRIVATE celsmith_options ${CMAKE_DL_LIBS})
    add_dependencies(test-ui device-loss-loader)
    # The viewport again, on Vulkan, which a window gets only with a GPU, and at a display scale that is no whole number.
    add_test(NAME ui-vulkan-125 COMMAND ${with_display}
             env QT_SCALE_FACTOR=1.25 CELSMITH_TEST_BACKEND=vulkan
             QT_VULKAN_LIB=$<TARGET_FILE:device-loss-loader> $<TARGET_FILE:test-ui> ViewportTest)
    set_tests_properties(ui-vulkan-125 PROPERTIES FAIL_REGULAR_EXPRESSION "Validation Error")
endif()
