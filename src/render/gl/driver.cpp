#include "render/gl/driver.hpp"

#include <epoxy/gl.h>

#include <tenon/text.hpp>

namespace tenon::gl {
namespace {

std::string_view driver_string(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

}  // namespace

Result<> check_driver() {
    const std::string_view version = driver_string(GL_VERSION);
    if (version.empty()) {
        return fail(concat("there is no OpenGL context to draw with; ", driver_advice));
    }
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 41) {
        return fail(concat("the graphics driver is too old: Tenon needs OpenGL 4.1, and it offers ",
                           quote(version), "; ", driver_advice));
    }
    return {};
}

bool is_software_driver() {
    const std::string_view name = driver_string(GL_RENDERER);
    return name.contains("llvmpipe") || name.contains("softpipe");
}

}  // namespace tenon::gl
