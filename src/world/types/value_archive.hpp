// Moves attributes between plugin objects and values. These are the only places where the two meet.
#pragma once

#include "document/json/value.hpp"

#include <tenon/attributes.hpp>

namespace tenon {

/// Sets `object` from a value that fits its type, and otherwise leaves it alone. Entity references are looked
/// up in `scene`. A list or a map is replaced, and a struct keeps the members that the value does not name.
/// Returns whether the value fitted, leaving aside what it holds.
bool load_value(const Value& value, const ValueType& type, void* object, Scene scene = {});

/// The key of one of the map's entries, as a file spells it.
[[nodiscard]] std::string saved_map_key(const ValueType& map, const ValueType::Key& key);

// A reference to an entity outside `home` says which scene it means. Such a value is for this world alone.
[[nodiscard]] EntityRef load_entity_ref(const Value& value, Scene home);
[[nodiscard]] Value save_entity_ref(Entity target, Scene home);

/// Sets each attribute that `values` has a fitting value for, and leaves the rest alone.
class ValueLoader final : public Archive {
public:
    ValueLoader(const Value& values, Scene scene) : values_(&values), scene_(scene) {}

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    const Value* values_;
    Scene scene_;
};

/// A ValueLoader for values that many instances get. It decodes each number once, and then only copies it.
class RepeatedLoader final : public Archive {
public:
    explicit RepeatedLoader(Value values) : values_(std::move(values)) {}

    [[nodiscard]] const Value& values() const { return values_; }

    /// Before each instance.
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
        Value value;           ///< Absent if `bytes` has it, or there is nothing to load.
        std::size_t size = 0;  ///< Of what `bytes` holds.
        alignas(8) std::array<std::byte, 16> bytes{};
    };

    [[nodiscard]] Step prepare(std::string_view name, const ValueType& type) const;

    Value values_;
    Scene scene_;
    std::vector<Step> steps_;
    std::size_t next_ = 0;
};

/// Collects the value of every attribute. One that holds a NaN is left out.
class ValueSaver final : public Archive {
public:
    ValueSaver() = default;

    /// References to entities outside `home` say which scene they mean. Such values are for this world alone.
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
