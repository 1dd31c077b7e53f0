// A type's own rules for `tenon check`, such as that one of its values names another.
//
//     static void describe(tenon::Description<Shop>& type) {
//         type.check([](const Shop& shop, tenon::AssetCheck& check) {
//             if (!shop.prices.contains(shop.offer)) {
//                 check.error({"offer"}, "it has no price");
//             }
//         });
//     }
//
// A component or a kind is checked outside any world. Read only its attributes. Its entity references are
// empty.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/model.hpp>

namespace tenon {

/// Receives the problems of one data asset or component.
class AssetCheck {
public:
    /// The keys and list indices that lead to a value. The message gets that value's name and line.
    using Path = std::vector<std::string>;

    virtual void report(Severity severity, const Path& path, std::string_view message) = 0;
    void error(const Path& path, std::string_view message) { report(Severity::error, path, message); }
    void warning(const Path& path, std::string_view message) { report(Severity::warning, path, message); }

    /// Loads a model. Returns null if the reference or the file is broken, which is reported separately.
    [[nodiscard]] virtual std::shared_ptr<const Model> model(const AssetRef& file) = 0;

    /// Returns why a component's type or its attribute does not exist, or an empty string.
    [[nodiscard]] virtual std::string attribute_problem(std::string_view type,
                                                        std::string_view attribute) = 0;

    /// Returns why a name is not one of the project's actions or axes, nor a control, or an empty string.
    [[nodiscard]] virtual std::string input_problem(std::string_view name) = 0;

    /// Returns the keys that a map attribute has in any of the project's data assets of that type.
    [[nodiscard]] virtual std::vector<std::string> keys_in_assets(std::string_view type,
                                                                  std::string_view attribute) = 0;

protected:
    ~AssetCheck() = default;
};

}  // namespace tenon
