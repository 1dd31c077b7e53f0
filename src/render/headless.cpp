#include "render/headless.hpp"

#include <epoxy/egl.h>

#include "render/gl/driver.hpp"
#include "render/renderer.hpp"

#include <tenon/text.hpp>

#include <array>

namespace tenon {
namespace {

/// Epoxy aborts on a function that the driver lacks, so each call comes after a check for its extension.
std::vector<EGLDisplay> windowless_displays() {
    const auto has = [](const char* extension) { return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension); };
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl() || !has("EGL_EXT_platform_base")) {
        return displays;
    }
    if (has("EGL_MESA_platform_surfaceless")) {
        displays.push_back(
            eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    }
    // Some vendors' drivers support only the device platform.
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (has("EGL_EXT_platform_device") && has("EGL_EXT_device_enumeration") &&
        eglQueryDevicesEXT(devices.size(), devices.data(), &count) == EGL_TRUE) {
        for (EGLDeviceEXT device : std::span{devices}.first(static_cast<std::size_t>(count))) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    return displays;
}

EGLContext create_context(EGLDisplay display) {
    // clang-format off
    constexpr std::array config_attributes{
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
        EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_NONE};
    constexpr std::array context_attributes{
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 1,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    // clang-format on
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, config_attributes.data(), &config, 1, &count) == EGL_FALSE || count == 0) {
        return EGL_NO_CONTEXT;
    }
    return eglCreateContext(display, config, EGL_NO_CONTEXT, context_attributes.data());
}

}  // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    std::string_view cause = "no OpenGL driver that works without a display was found";
    for (EGLDisplay display : windowless_displays()) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
            continue;
        }
        EGLContext context = create_context(display);
        if (context == EGL_NO_CONTEXT) {
            cause = "the graphics driver is too old: it does not offer OpenGL 4.1";
            continue;
        }
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
            return std::unique_ptr<HeadlessContext>{new HeadlessContext{display, context}};
        }
        eglDestroyContext(display, context);
    }
    return fail(concat(cause, "; ", gl::driver_advice));
}

// The display stays initialized, because the whole process shares it and EGL does not reference-count it.
HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

Result<Image> capture_headless(const LiveWorld& world, ModelCache& models, PixelSize size,
                               const DrawOptions& options) {
    const auto context = HeadlessContext::create();
    if (!context) {
        return std::unexpected{context.error()};
    }
    const auto renderer = Renderer::create();
    if (!renderer) {
        return std::unexpected{renderer.error()};
    }
    Viewport viewport{**renderer};
    return viewport.capture(world, models, game_views(world, models, size), options);
}

}  // namespace tenon
