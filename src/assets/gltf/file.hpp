// A .gltf or .glb file: its JSON, and the bytes of its buffers and buffer views.
#pragma once

#include "assets/gltf/field.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon::gltf {

inline constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";

/// Thrown for a fault that has a complete message of its own, such as a missing file.
struct Refused {
    Diagnostic diagnostic;
};

class File {
public:
    /// `bytes` and `sources` must outlive it. The files that it names are added to `sources`.
    [[nodiscard]] static Result<File> parse(std::string_view bytes, ModelSources& sources);

    [[nodiscard]] Field operator[](std::string_view key) const { return Field{json_}[key]; }
    [[nodiscard]] bool uses(std::string_view extension) const;
    [[nodiscard]] ModelSources& sources() const { return *sources_; }

    /// The bytes of the buffer view with that index, decompressed. They last as long as this object.
    [[nodiscard]] std::string_view view(const Field& index);

    /// The content of a "data:" URI. Empty for any other URI.
    [[nodiscard]] static std::optional<std::string> embedded_data(const Field& uri);

    /// Throws Refused, with that message about this file.
    [[noreturn]] void refuse(std::string message) const;

    /// Call this before allocating on the file's word. A small file can describe a model of any size.
    void spend(std::size_t bytes);

    /// What spend() allows in all.
    std::size_t memory_limit = std::size_t{8} << 30U;

private:
    explicit File(ModelSources& sources) : sources_(&sources) {}

    void read_json(std::string_view bytes);
    void list_outside_files();
    [[nodiscard]] std::string_view buffer(const Field& index);
    [[nodiscard]] std::string_view slice(const Field& range);
    [[nodiscard]] std::string decompress(const Field& compression);

    ModelSources* sources_;
    Value json_;
    std::optional<std::string_view> binary_chunk_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::string> decompressed_views_;
    std::size_t spent_ = 0;
};

/// Calls `read`, and turns what the reader throws into an error about `file`.
template <class Read>
[[nodiscard]] auto catch_faults(const std::filesystem::path& file, Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const Invalid& fault) {
        return damaged_model(fault.what(), file);
    } catch (const Refused& refusal) {
        return std::unexpected{refusal.diagnostic};
    }
}

}  // namespace tenon::gltf
