// Gizmos: the icons, lines and handles that Plugin::on_represent draws for an entity in the Scene view. They
// are never saved, and never drawn during play or in a game. Positions are in the entity's local space.
//
//     void on_represent(tenon::EditorRepresentation& view) const override {
//         view.polyline({start, end});
//         view.handle(start);
//         view.handle(end);
//     }
#pragma once

#include <tenon/math.hpp>

#include <initializer_list>
#include <span>
#include <string_view>

namespace tenon {

/// The options of EditorRepresentation::polyline().
struct LineStyle {
    Color color;
    bool closed = false;  ///< Joins the last position to the first.
};

/// Draws an entity's gizmos in the Scene view. The editor passes it to Plugin::on_represent.
class EditorRepresentation {
public:
    /// Draws a Font Awesome icon, such as "flag", at the entity's origin. The icon faces the camera, and is
    /// hidden by objects in front of it. Clicking it selects the entity.
    virtual void icon(std::string_view name, Color tint = {}) = 0;

    /// Draws a dot at each position. Dots are drawn on top of everything.
    virtual void points(std::span<const Vec3> positions, Color tint = {}) = 0;

    /// Draws a line through the positions. Lines are drawn on top of everything.
    virtual void polyline(std::span<const Vec3> positions, LineStyle style = {}) = 0;

    void points(std::initializer_list<Vec3> positions, Color tint = {}) {
        points(std::span{positions}, tint);
    }
    void polyline(std::initializer_list<Vec3> positions, LineStyle style = {}) {
        polyline(std::span{positions}, style);
    }

    /// Draws a dot that the user can drag to edit a Vec3 attribute. Pass the member itself, which may be
    /// inside a struct or a list. A value that is not an attribute is ignored.
    virtual void handle(const Vec3& attribute, Color tint = {}) = 0;

    /// Works like handle(), for an attribute that a hand-written `serialize()` names.
    virtual void handle_named(std::string_view attribute, Color tint = {}) = 0;

protected:
    ~EditorRepresentation() = default;
};

}  // namespace tenon
