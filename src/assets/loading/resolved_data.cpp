#include "assets/loading/resolved_data.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

class BaseChainReader {
public:
    BaseChainReader(const AssetIndex& index, const AssetCategory& wanted, ResolvedData& data)
        : index_(&index), wanted_(wanted), data_(&data) {}

    /// Adds the link for this reference, and returns the base that its file names.
    Result<AssetRef> follow(const AssetRef& reference) {
        DataLink& link = data_->chain.emplace_back(reference);
        const Result<const AssetEntry*> entry = index_->find(reference);
        if (!entry) {
            return refuse(entry.error().message);
        }
        const fs::path file = index_->root() / (*entry)->path;
        link.path = (*entry)->path;
        link.stamp = stamp_of(file);
        if (!visited_.insert(link.path).second) {
            return refuse(concat("the bases form a loop, which leads back to ", quote(link.path)));
        }
        const Result<ParsedJson> json = is_data((*entry)->category) ? read_tenon_file(file) : ParsedJson{};
        if (!json) {
            data_->has_unreadable_file = true;
            return std::unexpected{json.error()};
        }
        if (!index_->types().accepts((*entry)->category, wanted_)) {
            return refuse(wrong_category_message(**entry, wanted_));
        }
        const Value& values = json->value[data_values_key(wanted_)];
        link.values = values ? values : Value::object();
        referrer_ = file;
        const Value& base = json->value["base"];
        if (const std::optional<AssetRef> next = base ? decode_asset(base) : AssetRef{}) {
            return *next;
        }
        return refuse(R"(it should be {"$asset": PATH} or null)");
    }

private:
    [[nodiscard]] std::unexpected<Diagnostic> refuse(std::string message) const {
        return referrer_.empty() ? fail(std::move(message))
                                 : fail("base: " + message, referrer_, line_of(referrer_, {"base"}));
    }

    const AssetIndex* index_;
    AssetCategory wanted_;
    ResolvedData* data_;
    std::set<std::string> visited_;
    fs::path referrer_;  // The file whose base is being followed.
};

}  // namespace

bool DataLink::is_current(const AssetIndex& index) const {
    const AssetEntry* entry = index.find(reference).value_or(nullptr);
    return entry != nullptr ? entry->path == path && stamp_of(index.root() / path) == stamp : path.empty();
}

ResolvedData resolve_data(const AssetIndex& index, const AssetRef& reference, const AssetCategory& wanted) {
    ResolvedData data;
    BaseChainReader reader{index, wanted, data};
    Result<AssetRef> next = reader.follow(reference);
    while (next && *next) {
        next = reader.follow(*next);
    }
    if (!next) {
        data.problem = next.error();
    }
    const AssetType* type = index.types().find(wanted);
    const ValueSchema* schema = type != nullptr ? type->values : nullptr;
    for (const DataLink& link : std::views::reverse(data.chain)) {
        if (link.values) {
            Value own = link.values.is_object() ? link.values : Value::object();
            own = schema != nullptr ? adopt_former_names(own, *schema) : own;
            data.inherited = std::exchange(data.values, own);
            if (!data.inherited && &link != &data.chain.back()) {
                data.inherited = Value::object();  // It is a variant, though its base is broken.
            }
            if (data.inherited) {
                data.values =
                    schema != nullptr ? overlay(data.inherited, own, *schema) : overlay(data.inherited, own);
            }
        }
    }
    return data;
}

}  // namespace tenon
