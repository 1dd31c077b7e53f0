#include "authoring/plugins/attribute_paths.hpp"

#include "world/types/value_archive.hpp"

#include <tenon/detail/value_access.hpp>

namespace tenon {
namespace {

class PlaceLister final : public Archive {
public:
    [[nodiscard]] bool loading() const override { return false; }

    void visit(std::string_view name, const ValueType& type, void* object) override {
        path_.emplace_back(name);
        add(type, object);
        path_.pop_back();
    }

    std::vector<AttributePlace> places;

private:
    void add(const ValueType& type, void* object) {
        places.push_back(
            {.address = object,
             .kind = type.kind,
             .path = path_,
             .vector = type.kind == ValueKind::vec3 ? *static_cast<const Vec3*>(object) : Vec3{0}});
        if (type.kind == ValueKind::structure) {
            type.serialize(object, *this);
        } else if (type.kind == ValueKind::list) {
            detail::visit_elements(type, object, [&](std::size_t index, void* element) {
                visit(std::to_string(index), type.element(), element);
            });
        } else if (type.kind == ValueKind::map) {
            detail::visit_entries(type, object, [&](const ValueType::Key& key, void* element) {
                visit(saved_map_key(type, key), type.element(), element);
            });
        } else if (void* content = type.content != nullptr ? type.content(object) : nullptr) {
            add(type.kind == ValueKind::optional ? type.element() : type.alternatives[type.index(object)](),
                content);
        }
    }

    FieldPath path_;
};

}  // namespace

std::vector<AttributePlace> attribute_places(Plugin& plugin, const RegisteredType& type) {
    PlaceLister lister;
    type.code.serialize(plugin, lister);
    return std::move(lister.places);
}

}  // namespace tenon
