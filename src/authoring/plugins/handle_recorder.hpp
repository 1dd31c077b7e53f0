// Records what one plugin's on_represent or on_handles draws.
#pragma once

#include "authoring/plugins/attribute_paths.hpp"
#include "authoring/plugins/representation.hpp"

#include <tenon/editor_handles.hpp>

namespace tenon {

class HandleRecorder final : public EditorHandles {
public:
    HandleRecorder(Plugin& plugin, const RegisteredType& type, Representation& result)
        : plugin_(&plugin), type_(&type), result_(&result), matrix_(plugin.transform().world_matrix()) {}

    void icon(std::string_view name, Color tint) override;
    void points(std::span<const Vec3> positions, Color tint) override;
    void polyline(std::span<const Vec3> positions, LineStyle style) override;
    void handle(const Vec3& attribute, Color tint) override;
    void handle_named(std::string_view attribute, Color tint) override;

    void box(const Vec3& size, const BoxHandle& options) override;
    void radius(const float& radius, const RadiusHandle& options) override;
    void length(const float& length, const LengthHandle& options) override;
    void direction(const Vec3& direction, const DirectionHandle& options) override;
    void angle(const float& degrees, const AngleHandle& options) override;
    void insertion(const std::vector<Vec3>& list, std::size_t index, const Vec3& position) override;

private:
    [[nodiscard]] Vec3 in_world(const Vec3& position) const { return matrix_ * Vec4{position, 1}; }

    /// Returns the vector in world space that one unit along a local direction spans.
    [[nodiscard]] Vec3 unit_along(const Vec3& direction, bool ignores_scale) const;

    [[nodiscard]] const std::vector<AttributePlace>& places();
    [[nodiscard]] FieldPath path_of(const AttributePlace& place) const;

    /// Returns an empty path if the object is not an attribute of that kind.
    [[nodiscard]] FieldPath path_of(const void* address, ValueKind kind);

    void add_dot(const Vec3& position, Color tint, FieldPath path);
    void add_grip(Grip grip);

    /// Adds a grip for a length, at `origin + unit * reach`. Both vectors are in world space.
    void add_length_grip(Grip grip, const Vec3& origin, const Vec3& unit, float reach);

    Plugin* plugin_;
    const RegisteredType* type_;
    Representation* result_;
    Mat4 matrix_;
    std::optional<std::vector<AttributePlace>> places_;
};

}  // namespace tenon
