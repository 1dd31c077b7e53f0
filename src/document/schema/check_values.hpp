// The part of checking that looks at components: their types, attributes and references.
#pragma once

#include "document/resolve/expander.hpp"
#include "document/schema/check.hpp"
#include "document/schema/findings.hpp"

namespace tenon {

/// Which field of an entity or override holds a set of types.
enum class TypeField : std::uint8_t { kind, components, either };

class ValueChecker {
public:
    ValueChecker(const ResolvedScene& scene, const CheckSettings& settings, Findings& findings)
        : scene_(&scene), settings_(&settings), findings_(&findings), names_(scene.document()),
          sound_types_(std::bit_ceil(std::min<std::size_t>(scene.document().entities().size(), 8192))) {}

    /// `types` is an object of values by type name, in the scene's document.
    void check_types(const Value& types, TypeField field, const Place& place);

    void check_value(const Value& value, const ValueSchema& type, const Place& place);

    /// As check_value(), for a value that is laid on another: it may remove any member, and a variant in it
    /// need not name its alternative.
    void check_override(const Value& value, const ValueSchema& type, const Place& place);

    void check_asset(const Value& reference, AssetCategory category, const Place& place);

    /// For a value whose type is unknown: checks the references in it.
    void check_unclaimed(const Value& value, const Place& place);

    /// For what may hold for thousands of entities, such as a missing plugin. Loading names each such thing
    /// once.
    void report_common(Severity severity, const Place& place, const std::string& message);

private:
    void check_each_type(const Value& types, TypeField field, const Place& place);
    void check_attributes(const Value& values, const ValueSchema& type, const Place& place);
    void check_entries(const Value& map, const ValueSchema& type, const Place& place);
    void check_flags(const Value& flags, const ValueSchema& type, const Place& place);
    void check_variant(const Value& value, const ValueSchema& type, const Place& place);
    void check_entity_ref(const Value& reference, std::string_view component, const Place& place);
    void report_misfit(const Value& value, const ValueSchema& declared, const Place& place);
    void mention_former_name(const Place& place, std::string_view former, std::string_view current);

    const ResolvedScene* scene_;
    const CheckSettings* settings_;
    Findings* findings_;
    NameIndex names_;
    bool in_override_ = false;
    std::vector<std::uint64_t> sound_types_;  // Entities share values, and each is checked about once.
    std::pair<AssetCategory, Value> last_sound_asset_;
    std::unordered_map<std::string, std::string> unknown_type_messages_;
};

}  // namespace tenon
