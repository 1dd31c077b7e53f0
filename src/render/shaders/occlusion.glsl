// Screen-space ambient occlusion at half resolution: how much of the sky is hidden by nearby surfaces. The
// second channel holds the distance, which the blur uses.

#ifdef FRAGMENT

uniform mat4 camera_to_clip;
uniform mat4 clip_to_camera;
uniform float radius;

vec3 point_at(ivec2 texel) {
    ivec2 size = textureSize(source, 0);
    texel = clamp(texel, ivec2(0), size - 1);
    vec3 clip = vec3((vec2(texel) + 0.5) / vec2(size), texelFetch(source, texel, 0).r) * 2.0 - 1.0;
    vec4 point = clip_to_camera * vec4(clip, 1.0);
    return point.xyz / point.w;
}

// Returns the step to whichever neighbour is more likely to be on the same surface.
vec3 slope(ivec2 texel, ivec2 stride, vec3 centre) {
    vec3 ahead = point_at(texel + stride) - centre;
    vec3 behind = centre - point_at(texel - stride);
    return abs(ahead.z) < abs(behind.z) && ahead != vec3(0.0) || behind == vec3(0.0) ? ahead : behind;
}

void main() {
    const int count = 12;
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 texel = min(cell * 2, textureSize(source, 0) - 1);
    vec3 centre = point_at(texel);
    float hidden = 0.0;
    if (texelFetch(source, texel, 0).r < 1.0) {
        vec3 normal = normalize(cross(slope(texel, ivec2(1, 0), centre), slope(texel, ivec2(0, 1), centre)));
        float height = float(textureSize(source, 0).y);
        float reach = min(0.5 * height * radius * camera_to_clip[1][1] / (camera_to_clip * vec4(centre, 1.0)).w, 0.2 * height);

        // The sample spiral has 16 rotations in a 4 by 4 pattern, which the blur averages.
        float shift = float(((cell.x & 3) * 4 + (cell.y & 3)) * 7 & 15) / 16.0;
        for (int index = 0; index < count; ++index) {
            float angle = 2.39996 * float(index) + 2.0 * pi * shift;
            vec2 offset = vec2(cos(angle), sin(angle)) * (1.5 + reach * (float(index) + shift) / float(count));
            vec3 towards = point_at(texel + ivec2(offset)) - centre;
            float square = dot(towards, towards);
            float rise = dot(towards, normal) * inversesqrt(square + 1e-8);
            hidden += saturate(rise - 0.15) * saturate(2.0 - 2.0 * square / (radius * radius * 2.0));
        }
    }
    result = vec4(saturate(2.5 * hidden / float(count)), min(-centre.z, brightest), 0.0, 1.0);
}

#endif
