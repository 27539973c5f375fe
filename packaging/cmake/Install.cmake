# Install rules. On Linux they produce a relocatable bundle, unless Qt is installed in /usr.
install(TARGETS celsmith celsmith-import celsmith-studio BUNDLE DESTINATION . RUNTIME DESTINATION bin)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/celsmith)
install(DIRECTORY docs DESTINATION share/doc/celsmith FILES_MATCHING PATTERN *.md PATTERN *.png
        PATTERN __pycache__ EXCLUDE)

if(NOT LINUX)
    qt_generate_deploy_qml_app_script(TARGET celsmith-studio OUTPUT_SCRIPT deploy_script NO_UNSUPPORTED_PLATFORM_ERROR
                                      NO_TRANSLATIONS)
    if(APPLE)
        # The studio expects celsmith-import in the directory of its own executable.
        install(TARGETS celsmith celsmith-import RUNTIME DESTINATION celsmith-studio.app/Contents/MacOS)
    endif()
    install(IMPORTED_RUNTIME_ARTIFACTS assimp::assimp RUNTIME DESTINATION bin
            LIBRARY DESTINATION celsmith-studio.app/Contents/Frameworks)
    install(SCRIPT ${deploy_script})
    return()
endif()

install(FILES packaging/linux/celsmith.desktop DESTINATION share/applications)
install(FILES packaging/linux/celsmith.xml DESTINATION share/mime/packages)
install(FILES resources/icons/celsmith.svg DESTINATION share/icons/hicolor/scalable/apps)
install(PROGRAMS packaging/linux/add-to-desktop.sh DESTINATION share/celsmith)

if(NOT QT6_INSTALL_PREFIX STREQUAL /usr)
    # Qt locates its plugins relative to its libraries, so its layout is preserved in a private directory.
    set(private_library_directory lib/celsmith)
    set(bundle_rpath "$ORIGIN/../${private_library_directory}/${QT6_INSTALL_LIBS}")
    # Without BUILD_WITH_INSTALL_RPATH, CMake pads the build RPATH with empty entries, which the dynamic loader treats
    # as the current directory.
    set_target_properties(celsmith celsmith-import celsmith-studio PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                          INSTALL_RPATH "${bundle_rpath};${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}"
                          INSTALL_RPATH_USE_LINK_PATH ON)
    install(FILES packaging/linux/fonts.conf DESTINATION ${private_library_directory})
    configure_file(packaging/cmake/Bundle.cmake.in Bundle.cmake @ONLY)
    install(SCRIPT ${PROJECT_BINARY_DIR}/Bundle.cmake)
endif()
