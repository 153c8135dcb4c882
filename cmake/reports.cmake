# The HTML report carries its style sheet, which is compiled in as a list of bytes.
set(style ${PROJECT_SOURCE_DIR}/reports/formats/report.css)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${style})
file(READ ${style} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT generated/report.css.inc CONTENT "${bytes}\n")
