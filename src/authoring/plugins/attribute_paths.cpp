#include "authoring/plugins/attribute_paths.hpp"

namespace tenon {
namespace {

class PlaceLister final : public Archive {
public:
    [[nodiscard]] bool loading() const override { return false; }

    void visit(std::string_view name, const ValueType& type, void* object) override {
        path_.emplace_back(name);
        places.push_back(
            {.address = object,
             .kind = type.kind,
             .path = path_,
             .vector = type.kind == ValueKind::vec3 ? *static_cast<const Vec3*>(object) : Vec3{0}});
        if (type.kind == ValueKind::structure) {
            type.serialize(object, *this);
        } else if (type.kind == ValueKind::list) {
            std::pair context{this, &type.element()};
            type.for_each(object, &context, [](void* opaque, std::size_t index, void* element) {
                const auto [lister, element_type] =
                    *static_cast<std::pair<PlaceLister*, const ValueType*>*>(opaque);
                lister->visit(std::to_string(index), *element_type, element);
            });
        }
        path_.pop_back();
    }

    std::vector<AttributePlace> places;

private:
    FieldPath path_;
};

}  // namespace

std::vector<AttributePlace> attribute_places(Plugin& plugin, const RegisteredType& type) {
    PlaceLister lister;
    type.code.serialize(plugin, lister);
    return std::move(lister.places);
}

}  // namespace tenon
