file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB_RECURSE qml_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.qml)
set_source_files_properties(controls/EditGesture.qml controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(celsmith_ui STATIC)
set_target_properties(celsmith_ui PROPERTIES AUTOMOC ON)
qt_add_qml_module(celsmith_ui URI Celsmith NO_CACHEGEN OUTPUT_DIRECTORY Celsmith DEPENDENCIES QtQuick
                  SOURCES ${sources} QML_FILES ${qml_files})
# The generated type registration includes headers by their bare names.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE directories)
list(REMOVE_DUPLICATES directories)
target_include_directories(celsmith_ui PRIVATE ${directories})
target_link_libraries(celsmith_ui PUBLIC celsmith_render Qt6::Quick Qt6::QuickControls2 Qt6::Svg Qt6::Widgets)
celsmith_target(celsmith_ui <rhi/qrhi.h> <QtQuick/QQuickItem> <QtQuick/QQuickWindow> <QtCore/QFuture>
                <QtConcurrent/QtConcurrentRun>)
