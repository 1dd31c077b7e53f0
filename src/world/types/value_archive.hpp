// Converts between the attributes of plugin objects and Values. No other code does this conversion.
#pragma once

#include "document/json/value.hpp"

#include <tenon/attributes.hpp>

namespace tenon {

/// Sets `object` if the value matches its type, and otherwise leaves it unchanged. Entity references are
/// looked up in `scene`. A list or a map is replaced, and a struct keeps the members that the value does not
/// name. Returns whether the value itself matched, regardless of any nested values.
bool load_value(const Value& value, const ValueType& type, void* object, Scene scene = {});

/// Returns the key of a map entry as it is written in a file.
[[nodiscard]] std::string saved_map_key(const ValueType& map, const ValueType::Key& key);

/// The key of an entity reference that holds the serial number of its scene.
inline constexpr std::string_view scene_key = "$scene";

// A reference to an entity outside `home` includes its scene. Such a value is valid only in this world.
[[nodiscard]] EntityRef load_entity_ref(const Value& value, Scene home);
[[nodiscard]] Value save_entity_ref(Entity target, Scene home);

/// Sets each attribute for which `values` has a value of the right type, and leaves the rest unchanged.
class ValueLoader final : public Archive {
public:
    ValueLoader(const Value& values, Scene scene) : values_(&values), scene_(scene) {}

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    const Value* values_;
    Scene scene_;
};

/// Like ValueLoader, for loading the same values into many instances. It decodes each number once, and then
/// only copies it.
class RepeatedLoader final : public Archive {
public:
    explicit RepeatedLoader(Value values) : values_(std::move(values)) {}

    [[nodiscard]] const Value& values() const { return values_; }

    /// Call it before loading each instance.
    void rewind(Scene scene) {
        scene_ = scene;
        next_ = 0;
    }

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    struct Step {
        std::string name;
        const ValueType* type = nullptr;
        Value value;           ///< Absent if the value is in `bytes`, or there is nothing to load.
        std::size_t size = 0;  ///< The number of bytes used in `bytes`.
        alignas(8) std::array<std::byte, 16> bytes{};
    };

    [[nodiscard]] Step prepare(std::string_view name, const ValueType& type) const;

    Value values_;
    Scene scene_;
    std::vector<Step> steps_;
    std::size_t next_ = 0;
};

/// Collects the value of every attribute. An attribute that holds a NaN is left out.
class ValueSaver final : public Archive {
public:
    ValueSaver() = default;

    /// References to entities outside `home` include their scene. Such values are valid only in this world.
    explicit ValueSaver(Scene home) : home_(home) {}

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

    [[nodiscard]] Value finish();

    [[nodiscard]] static Value save(const ValueType& type, void* object, Scene home = {});

private:
    Scene home_;
    std::vector<Member> members_;
};

}  // namespace tenon
