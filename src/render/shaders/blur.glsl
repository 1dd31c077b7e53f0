// Averages ambient occlusion over 4 by 4 texels, but not across depth discontinuities.

#ifdef FRAGMENT

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(source, 0) - 1;
    float own = texelFetch(source, cell, 0).g;
    vec2 sum = vec2(0.0);
    for (int index = 0; index < 16; ++index) {
        vec2 other = texelFetch(source, clamp(cell + ivec2(index & 3, index >> 2) - 2, ivec2(0), last), 0).rg;
        sum += vec2(other.r, 1.0) * saturate(1.0 - 10.0 * abs(other.g - own) / max(abs(own), 1e-3));
    }
    result = vec4(sum.x / max(sum.y, 1e-3), own, 0.0, 1.0);
}

#endif
