export const id = 632;
export const ids = [632];
export const modules = {

/***/ 20632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createWebProxy: () => (/* binding */ createWebProxy)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71553);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var proxy_chain__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89472);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78184);




const MAX_REPORTED_HOST_COUNT = 200;
/** proxy-chain drops a connection that has no remote address, as all on a unix socket do. */
class SocketProxy extends proxy_chain__WEBPACK_IMPORTED_MODULE_2__/* .Server */ .gq {
    onConnection(socket) {
        this.registerConnection(socket);
        socket.on("error", () => socket.destroy());
    }
}
/** Returns the validated `addresses`, because a second DNS lookup could return others. */
const createPinnedLookup = (addresses) => (_host, options, callback) => options.all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family);
function createWebProxy(rules, runnerEnv, onRefused) {
    const used = new Set();
    const refused = new Set();
    const interceptors = new Map();
    const runnerAddresses = Object.values((0,node_os__WEBPACK_IMPORTED_MODULE_1__.networkInterfaces)()).flatMap((list) => list?.map(({ address }) => address) ?? []);
    function rejectTarget(target) {
        const name = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTarget */ .P4)(target);
        if (!refused.has(name) && refused.size < MAX_REPORTED_HOST_COUNT) {
            refused.add(name);
            onRefused?.(name);
        }
        return new proxy_chain__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .GI(`The sandbox may not reach ${name}. To allow it, add it to sandbox.allow.`, 403);
    }
    const prepareRequestFunction = async ({ hostname, port, isHttp }) => {
        const host = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeHost */ .cS)(hostname);
        if (!host || !/^[\w.:[\]-]{1,253}$/.test(host))
            throw new proxy_chain__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .GI("That is not a host name.", 400);
        const target = { host, port };
        const customConnectServer = isHttp ? undefined : interceptors.get((0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTarget */ .P4)(target));
        if (customConnectServer)
            return { customConnectServer };
        // Checked before the lookup, because a DNS query can exfiltrate data.
        if (rules !== "open" && !(0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isListed */ .yy)(rules, target))
            throw rejectTarget(target);
        const addresses = await (0,node_dns_promises__WEBPACK_IMPORTED_MODULE_0__.lookup)((0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .parseIpAddress */ .D_)(host) ?? host, { all: true }).catch(() => []);
        const isInternalTarget = addresses.some(({ address }) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isInternal */ .iu)(address, runnerAddresses));
        if (rules !== "open" && isInternalTarget && !(0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isInternalAccessAllowed */ .mv)(rules, target))
            throw rejectTarget(target);
        const upstreamProxyUrl = (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .findUpstreamProxy */ .fv)(target, isHttp ? "http" : "https", runnerEnv);
        const [first, ...others] = addresses;
        // Behind a proxy, a runner often cannot resolve public names.
        const route = upstreamProxyUrl
            ? { upstreamProxyUrl }
            : first && { dnsLookup: createPinnedLookup([first, ...others]) };
        if (!route)
            throw new proxy_chain__WEBPACK_IMPORTED_MODULE_2__/* .RequestError */ .GI(`${host} has no address.`, 502);
        if (used.size < MAX_REPORTED_HOST_COUNT)
            used.add((0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAllowEntry */ .ho)(target, isInternalTarget));
        return route;
    };
    return {
        server: new SocketProxy({ prepareRequestFunction }).server,
        getHosts: () => ({ used: [...used].sort(), refused: [...refused].sort() }),
        interceptTarget: (target, server) => void interceptors.set((0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTarget */ .P4)(target), server),
        admitTarget(target) {
            const isAdmitted = rules === "open" || (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isListed */ .yy)(rules, target);
            if (!isAdmitted)
                rejectTarget(target);
            else if (used.size < MAX_REPORTED_HOST_COUNT)
                used.add((0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAllowEntry */ .ho)(target, false));
            return isAdmitted;
        },
    };
}


/***/ })

};
