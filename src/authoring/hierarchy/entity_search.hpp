// A query from the Hierarchy's search box. An entity matches if its name contains every word and, for each
// `t:Word`, it has a kind or component whose name contains that word. Instances count as the type `Prefab`.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tenon {

class HierarchyNode;
class ResolvedScene;

class EntitySearch {
public:
    /// Case-folds UTF-8 text. It is called only for text that has non-ASCII characters.
    using FoldCase = std::function<std::string(std::string_view)>;

    EntitySearch() = default;
    explicit EntitySearch(std::string_view text, FoldCase fold_case = {});

    [[nodiscard]] bool empty() const { return names_.empty() && types_.empty(); }

    /// `resolved` is the resolved document of the entity's scene, or null.
    [[nodiscard]] bool matches(const HierarchyNode& entity, const ResolvedScene* resolved) const;

private:
    [[nodiscard]] bool holds(std::string_view text, std::string_view word) const;

    FoldCase fold_case_;
    std::vector<std::string> names_;
    std::vector<std::string> types_;
};

}  // namespace tenon
