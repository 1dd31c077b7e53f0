// Holds the pointer still on Wayland, where a program cannot move it, and reports the mouse's movement.
#pragma once

#include <QPointF>
#include <functional>
#include <memory>

class QWindow;

namespace tenon::editor {

class WaylandPointerLock {
public:
    using Moved = std::function<void(const QPointF& pixels)>;

    /// Returns null on X11, or if the compositor cannot lock the pointer.
    [[nodiscard]] static std::unique_ptr<WaylandPointerLock> create(QWindow& window, Moved moved);

    WaylandPointerLock() = default;
    WaylandPointerLock(const WaylandPointerLock&) = delete;
    WaylandPointerLock& operator=(const WaylandPointerLock&) = delete;
    virtual ~WaylandPointerLock() = default;
};

}  // namespace tenon::editor
