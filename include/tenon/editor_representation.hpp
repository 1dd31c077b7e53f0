// What the scene view draws for an entity besides its mesh, as Plugin::on_represent gives it. It is never
// saved, and never drawn during play or in a game. Positions are in the entity's own space.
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

struct LineStyle {
    Color color;
    bool closed = false;  ///< Joins the last position to the first.
};

class EditorRepresentation {
public:
    /// A Font Awesome icon, such as "flag", at the entity's origin. It faces the camera, selects the entity
    /// when clicked, and is hidden by what stands in front of it.
    virtual void icon(std::string_view name, Color tint = {}) = 0;

    /// Dots and lines are drawn over everything.
    virtual void points(std::span<const Vec3> positions, Color tint = {}) = 0;
    virtual void polyline(std::span<const Vec3> positions, LineStyle style = {}) = 0;

    void points(std::initializer_list<Vec3> positions, Color tint = {}) {
        points(std::span{positions}, tint);
    }
    void polyline(std::initializer_list<Vec3> positions, LineStyle style = {}) {
        polyline(std::span{positions}, style);
    }

    /// A dot that can be dragged to edit a Vec3 attribute. Pass the member itself, which may lie within a
    /// struct or a list. Anything that is not an attribute is skipped.
    virtual void handle(const Vec3& attribute, Color tint = {}) = 0;

    /// As handle(), for an attribute that a hand-written serialize() names.
    virtual void handle_named(std::string_view attribute, Color tint = {}) = 0;

protected:
    ~EditorRepresentation() = default;
};

}  // namespace tenon
