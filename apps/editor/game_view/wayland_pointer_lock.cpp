#include "editor/game_view/wayland_pointer_lock.hpp"

#include <qpa/qplatformnativeinterface.h>

#include <QGuiApplication>

// These two also define their protocols' tables, so only this file may include them.
#include <pointer-constraints.h>
#include <relative-pointer.h>

namespace tenon::editor {
namespace {

struct PointerProtocols {
    zwp_pointer_constraints_v1* constraints = nullptr;
    zwp_relative_pointer_manager_v1* motion = nullptr;
};

PointerProtocols bind_protocols(wl_display* display) {
    const auto add = [](void* data, wl_registry* registry, std::uint32_t id, const char* name,
                        std::uint32_t /*version*/) {
        const auto bind = [&]<class Protocol>(Protocol*& bound, const wl_interface& interface) {
            if (std::string_view{name} == interface.name) {
                bound = static_cast<Protocol*>(wl_registry_bind(registry, id, &interface, 1));
            }
        };
        bind(static_cast<PointerProtocols*>(data)->constraints, zwp_pointer_constraints_v1_interface);
        bind(static_cast<PointerProtocols*>(data)->motion, zwp_relative_pointer_manager_v1_interface);
    };
    const wl_registry_listener listener{.global = add,
                                        .global_remove = [](void*, wl_registry*, std::uint32_t) {}};

    // With a queue of its own, the wait delivers none of Qt's events.
    wl_event_queue* queue = wl_display_create_queue(display);
    void* asker = wl_proxy_create_wrapper(display);
    wl_proxy_set_queue(static_cast<wl_proxy*>(asker), queue);
    wl_registry* registry = wl_display_get_registry(static_cast<wl_display*>(asker));
    PointerProtocols protocols;
    wl_registry_add_listener(registry, &listener, &protocols);
    wl_display_roundtrip_queue(display, queue);
    for (void* bound : std::initializer_list<void*>{protocols.constraints, protocols.motion}) {
        if (bound != nullptr) {
            wl_proxy_set_queue(static_cast<wl_proxy*>(bound), nullptr);
        }
    }
    wl_registry_destroy(registry);
    wl_proxy_wrapper_destroy(asker);
    wl_event_queue_destroy(queue);
    return protocols;
}

class HeldPointer final : public WaylandPointerLock {
public:
    HeldPointer(const PointerProtocols& protocols, wl_surface* surface, wl_pointer* pointer, Moved moved)
        : moved_(std::move(moved)),
          lock_(zwp_pointer_constraints_v1_lock_pointer(protocols.constraints, surface, pointer, nullptr,
                                                        ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT)),
          motion_(zwp_relative_pointer_manager_v1_get_relative_pointer(protocols.motion, pointer)) {
        static constexpr zwp_relative_pointer_v1_listener listener{
            [](void* self, zwp_relative_pointer_v1*, std::uint32_t, std::uint32_t, wl_fixed_t x, wl_fixed_t y,
               wl_fixed_t, wl_fixed_t) {
                static_cast<HeldPointer*>(self)->moved_({wl_fixed_to_double(x), wl_fixed_to_double(y)});
            }};
        zwp_relative_pointer_v1_add_listener(motion_, &listener, this);
    }

    ~HeldPointer() override {
        zwp_relative_pointer_v1_destroy(motion_);
        zwp_locked_pointer_v1_destroy(lock_);
    }

private:
    Moved moved_;
    zwp_locked_pointer_v1* lock_;
    zwp_relative_pointer_v1* motion_;
};

}  // namespace

std::unique_ptr<WaylandPointerLock> WaylandPointerLock::create(QWindow& window, Moved moved) {
    const auto* wayland = qGuiApp->nativeInterface<QNativeInterface::QWaylandApplication>();
    if (wayland == nullptr || wayland->pointer() == nullptr) {
        return nullptr;
    }
    static const PointerProtocols protocols = bind_protocols(wayland->display());
    auto* surface = static_cast<wl_surface*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForWindow("surface", &window));
    if (protocols.constraints == nullptr || protocols.motion == nullptr || surface == nullptr) {
        return nullptr;
    }
    return std::make_unique<HeldPointer>(protocols, surface, wayland->pointer(), std::move(moved));
}

}  // namespace tenon::editor
