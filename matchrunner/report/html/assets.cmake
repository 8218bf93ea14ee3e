# Compiles the page's style sheet, board and script into runner_report.
foreach(asset report.css viewer.html viewer.js)
    string(MAKE_C_IDENTIFIER ${asset} variable)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${asset} ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${asset})
endforeach()
file(CONFIGURE OUTPUT html_assets.cpp @ONLY CONTENT [[
#include "report/html/sections.hpp"

namespace assay::runner::html {

const std::string_view style_sheet = R"asset(@report_css@)asset";
const std::string_view viewer_markup = R"asset(@viewer_html@)asset";
const std::string_view viewer_script = R"asset(@viewer_js@)asset";

}
]])
target_sources(runner_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/html_assets.cpp)
