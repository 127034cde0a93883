export const id = 758;
export const ids = [758];
export const modules = {

/***/ 88017:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
const dependency_container_1 = __webpack_require__(72316);
const injection_token_1 = __webpack_require__(62131);
const error_helpers_1 = __webpack_require__(97341);
function autoInjectable() {
    return function (target) {
        const paramInfo = reflection_helpers_1.getParamInfo(target);
        return class extends target {
            constructor(...args) {
                super(...args.concat(paramInfo.slice(args.length).map((type, index) => {
                    try {
                        if (injection_token_1.isTokenDescriptor(type)) {
                            if (injection_token_1.isTransformDescriptor(type)) {
                                return type.multiple
                                    ? dependency_container_1.instance
                                        .resolve(type.transform)
                                        .transform(dependency_container_1.instance.resolveAll(type.token), ...type.transformArgs)
                                    : dependency_container_1.instance
                                        .resolve(type.transform)
                                        .transform(dependency_container_1.instance.resolve(type.token), ...type.transformArgs);
                            }
                            else {
                                return type.multiple
                                    ? dependency_container_1.instance.resolveAll(type.token)
                                    : dependency_container_1.instance.resolve(type.token);
                            }
                        }
                        else if (injection_token_1.isTransformDescriptor(type)) {
                            return dependency_container_1.instance
                                .resolve(type.transform)
                                .transform(dependency_container_1.instance.resolve(type.token), ...type.transformArgs);
                        }
                        return dependency_container_1.instance.resolve(type);
                    }
                    catch (e) {
                        const argIndex = index + args.length;
                        throw new Error(error_helpers_1.formatErrorCtor(target, argIndex, e));
                    }
                })));
            }
        };
    };
}
exports["default"] = autoInjectable;


/***/ }),

/***/ 36266:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
var auto_injectable_1 = __webpack_require__(88017);
Object.defineProperty(exports, "autoInjectable", ({ enumerable: true, get: function () { return auto_injectable_1.default; } }));
var inject_1 = __webpack_require__(89953);
Object.defineProperty(exports, "inject", ({ enumerable: true, get: function () { return inject_1.default; } }));
var injectable_1 = __webpack_require__(36477);
Object.defineProperty(exports, "injectable", ({ enumerable: true, get: function () { return injectable_1.default; } }));
var registry_1 = __webpack_require__(29931);
Object.defineProperty(exports, "registry", ({ enumerable: true, get: function () { return registry_1.default; } }));
var singleton_1 = __webpack_require__(46287);
Object.defineProperty(exports, "singleton", ({ enumerable: true, get: function () { return singleton_1.default; } }));
var inject_all_1 = __webpack_require__(73967);
Object.defineProperty(exports, "injectAll", ({ enumerable: true, get: function () { return inject_all_1.default; } }));
var inject_all_with_transform_1 = __webpack_require__(5417);
Object.defineProperty(exports, "injectAllWithTransform", ({ enumerable: true, get: function () { return inject_all_with_transform_1.default; } }));
var inject_with_transform_1 = __webpack_require__(23963);
Object.defineProperty(exports, "injectWithTransform", ({ enumerable: true, get: function () { return inject_with_transform_1.default; } }));
var scoped_1 = __webpack_require__(67460);
Object.defineProperty(exports, "scoped", ({ enumerable: true, get: function () { return scoped_1.default; } }));


/***/ }),

/***/ 5417:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
function injectAllWithTransform(token, transformer, ...args) {
    const data = {
        token,
        multiple: true,
        transform: transformer,
        transformArgs: args
    };
    return reflection_helpers_1.defineInjectionTokenMetadata(data);
}
exports["default"] = injectAllWithTransform;


/***/ }),

/***/ 73967:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
function injectAll(token, options) {
    const data = {
        token,
        multiple: true,
        isOptional: options && options.isOptional
    };
    return reflection_helpers_1.defineInjectionTokenMetadata(data);
}
exports["default"] = injectAll;


/***/ }),

/***/ 23963:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
function injectWithTransform(token, transformer, ...args) {
    return reflection_helpers_1.defineInjectionTokenMetadata(token, {
        transformToken: transformer,
        args: args
    });
}
exports["default"] = injectWithTransform;


/***/ }),

/***/ 89953:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
function inject(token, options) {
    const data = {
        token,
        multiple: false,
        isOptional: options && options.isOptional
    };
    return reflection_helpers_1.defineInjectionTokenMetadata(data);
}
exports["default"] = inject;


/***/ }),

/***/ 36477:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const reflection_helpers_1 = __webpack_require__(59774);
const dependency_container_1 = __webpack_require__(72316);
const dependency_container_2 = __webpack_require__(72316);
function injectable(options) {
    return function (target) {
        dependency_container_1.typeInfo.set(target, reflection_helpers_1.getParamInfo(target));
        if (options && options.token) {
            if (!Array.isArray(options.token)) {
                dependency_container_2.instance.register(options.token, target);
            }
            else {
                options.token.forEach(token => {
                    dependency_container_2.instance.register(token, target);
                });
            }
        }
    };
}
exports["default"] = injectable;


/***/ }),

/***/ 29931:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const tslib_1 = __webpack_require__(66395);
const dependency_container_1 = __webpack_require__(72316);
function registry(registrations = []) {
    return function (target) {
        registrations.forEach((_a) => {
            var { token, options } = _a, provider = tslib_1.__rest(_a, ["token", "options"]);
            return dependency_container_1.instance.register(token, provider, options);
        });
        return target;
    };
}
exports["default"] = registry;


/***/ }),

/***/ 67460:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const injectable_1 = __webpack_require__(36477);
const dependency_container_1 = __webpack_require__(72316);
function scoped(lifecycle, token) {
    return function (target) {
        injectable_1.default()(target);
        dependency_container_1.instance.register(token || target, target, {
            lifecycle
        });
    };
}
exports["default"] = scoped;


/***/ }),

/***/ 46287:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const injectable_1 = __webpack_require__(36477);
const dependency_container_1 = __webpack_require__(72316);
function singleton() {
    return function (target) {
        injectable_1.default()(target);
        dependency_container_1.instance.registerSingleton(target);
    };
}
exports["default"] = singleton;


/***/ }),

/***/ 72316:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.instance = exports.typeInfo = void 0;
const tslib_1 = __webpack_require__(66395);
const providers_1 = __webpack_require__(98754);
const provider_1 = __webpack_require__(90197);
const injection_token_1 = __webpack_require__(62131);
const registry_1 = __webpack_require__(69920);
const lifecycle_1 = __webpack_require__(68357);
const resolution_context_1 = __webpack_require__(87063);
const error_helpers_1 = __webpack_require__(97341);
const lazy_helpers_1 = __webpack_require__(60305);
const disposable_1 = __webpack_require__(58079);
const interceptors_1 = __webpack_require__(74027);
exports.typeInfo = new Map();
class InternalDependencyContainer {
    constructor(parent) {
        this.parent = parent;
        this._registry = new registry_1.default();
        this.interceptors = new interceptors_1.default();
        this.disposed = false;
        this.disposables = new Set();
    }
    register(token, providerOrConstructor, options = { lifecycle: lifecycle_1.default.Transient }) {
        this.ensureNotDisposed();
        let provider;
        if (!provider_1.isProvider(providerOrConstructor)) {
            provider = { useClass: providerOrConstructor };
        }
        else {
            provider = providerOrConstructor;
        }
        if (providers_1.isTokenProvider(provider)) {
            const path = [token];
            let tokenProvider = provider;
            while (tokenProvider != null) {
                const currentToken = tokenProvider.useToken;
                if (path.includes(currentToken)) {
                    throw new Error(`Token registration cycle detected! ${[...path, currentToken].join(" -> ")}`);
                }
                path.push(currentToken);
                const registration = this._registry.get(currentToken);
                if (registration && providers_1.isTokenProvider(registration.provider)) {
                    tokenProvider = registration.provider;
                }
                else {
                    tokenProvider = null;
                }
            }
        }
        if (options.lifecycle === lifecycle_1.default.Singleton ||
            options.lifecycle == lifecycle_1.default.ContainerScoped ||
            options.lifecycle == lifecycle_1.default.ResolutionScoped) {
            if (providers_1.isValueProvider(provider) || providers_1.isFactoryProvider(provider)) {
                throw new Error(`Cannot use lifecycle "${lifecycle_1.default[options.lifecycle]}" with ValueProviders or FactoryProviders`);
            }
        }
        this._registry.set(token, { provider, options });
        return this;
    }
    registerType(from, to) {
        this.ensureNotDisposed();
        if (providers_1.isNormalToken(to)) {
            return this.register(from, {
                useToken: to
            });
        }
        return this.register(from, {
            useClass: to
        });
    }
    registerInstance(token, instance) {
        this.ensureNotDisposed();
        return this.register(token, {
            useValue: instance
        });
    }
    registerSingleton(from, to) {
        this.ensureNotDisposed();
        if (providers_1.isNormalToken(from)) {
            if (providers_1.isNormalToken(to)) {
                return this.register(from, {
                    useToken: to
                }, { lifecycle: lifecycle_1.default.Singleton });
            }
            else if (to) {
                return this.register(from, {
                    useClass: to
                }, { lifecycle: lifecycle_1.default.Singleton });
            }
            throw new Error('Cannot register a type name as a singleton without a "to" token');
        }
        let useClass = from;
        if (to && !providers_1.isNormalToken(to)) {
            useClass = to;
        }
        return this.register(from, {
            useClass
        }, { lifecycle: lifecycle_1.default.Singleton });
    }
    resolve(token, context = new resolution_context_1.default(), isOptional = false) {
        this.ensureNotDisposed();
        const registration = this.getRegistration(token);
        if (!registration && providers_1.isNormalToken(token)) {
            if (isOptional) {
                return undefined;
            }
            throw new Error(`Attempted to resolve unregistered dependency token: "${token.toString()}"`);
        }
        this.executePreResolutionInterceptor(token, "Single");
        if (registration) {
            const result = this.resolveRegistration(registration, context);
            this.executePostResolutionInterceptor(token, result, "Single");
            return result;
        }
        if (injection_token_1.isConstructorToken(token)) {
            const result = this.construct(token, context);
            this.executePostResolutionInterceptor(token, result, "Single");
            return result;
        }
        throw new Error("Attempted to construct an undefined constructor. Could mean a circular dependency problem. Try using `delay` function.");
    }
    executePreResolutionInterceptor(token, resolutionType) {
        if (this.interceptors.preResolution.has(token)) {
            const remainingInterceptors = [];
            for (const interceptor of this.interceptors.preResolution.getAll(token)) {
                if (interceptor.options.frequency != "Once") {
                    remainingInterceptors.push(interceptor);
                }
                interceptor.callback(token, resolutionType);
            }
            this.interceptors.preResolution.setAll(token, remainingInterceptors);
        }
    }
    executePostResolutionInterceptor(token, result, resolutionType) {
        if (this.interceptors.postResolution.has(token)) {
            const remainingInterceptors = [];
            for (const interceptor of this.interceptors.postResolution.getAll(token)) {
                if (interceptor.options.frequency != "Once") {
                    remainingInterceptors.push(interceptor);
                }
                interceptor.callback(token, result, resolutionType);
            }
            this.interceptors.postResolution.setAll(token, remainingInterceptors);
        }
    }
    resolveRegistration(registration, context) {
        this.ensureNotDisposed();
        if (registration.options.lifecycle === lifecycle_1.default.ResolutionScoped &&
            context.scopedResolutions.has(registration)) {
            return context.scopedResolutions.get(registration);
        }
        const isSingleton = registration.options.lifecycle === lifecycle_1.default.Singleton;
        const isContainerScoped = registration.options.lifecycle === lifecycle_1.default.ContainerScoped;
        const returnInstance = isSingleton || isContainerScoped;
        let resolved;
        if (providers_1.isValueProvider(registration.provider)) {
            resolved = registration.provider.useValue;
        }
        else if (providers_1.isTokenProvider(registration.provider)) {
            resolved = returnInstance
                ? registration.instance ||
                    (registration.instance = this.resolve(registration.provider.useToken, context))
                : this.resolve(registration.provider.useToken, context);
        }
        else if (providers_1.isClassProvider(registration.provider)) {
            resolved = returnInstance
                ? registration.instance ||
                    (registration.instance = this.construct(registration.provider.useClass, context))
                : this.construct(registration.provider.useClass, context);
        }
        else if (providers_1.isFactoryProvider(registration.provider)) {
            resolved = registration.provider.useFactory(this);
        }
        else {
            resolved = this.construct(registration.provider, context);
        }
        if (registration.options.lifecycle === lifecycle_1.default.ResolutionScoped) {
            context.scopedResolutions.set(registration, resolved);
        }
        return resolved;
    }
    resolveAll(token, context = new resolution_context_1.default(), isOptional = false) {
        this.ensureNotDisposed();
        const registrations = this.getAllRegistrations(token);
        if (!registrations && providers_1.isNormalToken(token)) {
            if (isOptional) {
                return [];
            }
            throw new Error(`Attempted to resolve unregistered dependency token: "${token.toString()}"`);
        }
        this.executePreResolutionInterceptor(token, "All");
        if (registrations) {
            const result = registrations.map(item => this.resolveRegistration(item, context));
            this.executePostResolutionInterceptor(token, result, "All");
            return result;
        }
        const result = [this.construct(token, context)];
        this.executePostResolutionInterceptor(token, result, "All");
        return result;
    }
    isRegistered(token, recursive = false) {
        this.ensureNotDisposed();
        return (this._registry.has(token) ||
            (recursive &&
                (this.parent || false) &&
                this.parent.isRegistered(token, true)));
    }
    reset() {
        this.ensureNotDisposed();
        this._registry.clear();
        this.interceptors.preResolution.clear();
        this.interceptors.postResolution.clear();
    }
    clearInstances() {
        this.ensureNotDisposed();
        for (const [token, registrations] of this._registry.entries()) {
            this._registry.setAll(token, registrations
                .filter(registration => !providers_1.isValueProvider(registration.provider))
                .map(registration => {
                registration.instance = undefined;
                return registration;
            }));
        }
    }
    createChildContainer() {
        this.ensureNotDisposed();
        const childContainer = new InternalDependencyContainer(this);
        for (const [token, registrations] of this._registry.entries()) {
            if (registrations.some(({ options }) => options.lifecycle === lifecycle_1.default.ContainerScoped)) {
                childContainer._registry.setAll(token, registrations.map(registration => {
                    if (registration.options.lifecycle === lifecycle_1.default.ContainerScoped) {
                        return {
                            provider: registration.provider,
                            options: registration.options
                        };
                    }
                    return registration;
                }));
            }
        }
        return childContainer;
    }
    beforeResolution(token, callback, options = { frequency: "Always" }) {
        this.interceptors.preResolution.set(token, {
            callback: callback,
            options: options
        });
    }
    afterResolution(token, callback, options = { frequency: "Always" }) {
        this.interceptors.postResolution.set(token, {
            callback: callback,
            options: options
        });
    }
    dispose() {
        return tslib_1.__awaiter(this, void 0, void 0, function* () {
            this.disposed = true;
            const promises = [];
            this.disposables.forEach(disposable => {
                const maybePromise = disposable.dispose();
                if (maybePromise) {
                    promises.push(maybePromise);
                }
            });
            yield Promise.all(promises);
        });
    }
    getRegistration(token) {
        if (this.isRegistered(token)) {
            return this._registry.get(token);
        }
        if (this.parent) {
            return this.parent.getRegistration(token);
        }
        return null;
    }
    getAllRegistrations(token) {
        if (this.isRegistered(token)) {
            return this._registry.getAll(token);
        }
        if (this.parent) {
            return this.parent.getAllRegistrations(token);
        }
        return null;
    }
    construct(ctor, context) {
        if (ctor instanceof lazy_helpers_1.DelayedConstructor) {
            return ctor.createProxy((target) => this.resolve(target, context));
        }
        const instance = (() => {
            const paramInfo = exports.typeInfo.get(ctor);
            if (!paramInfo || paramInfo.length === 0) {
                if (ctor.length === 0) {
                    return new ctor();
                }
                else {
                    throw new Error(`TypeInfo not known for "${ctor.name}"`);
                }
            }
            const params = paramInfo.map(this.resolveParams(context, ctor));
            return new ctor(...params);
        })();
        if (disposable_1.isDisposable(instance)) {
            this.disposables.add(instance);
        }
        return instance;
    }
    resolveParams(context, ctor) {
        return (param, idx) => {
            try {
                if (injection_token_1.isTokenDescriptor(param)) {
                    if (injection_token_1.isTransformDescriptor(param)) {
                        return param.multiple
                            ? this.resolve(param.transform).transform(this.resolveAll(param.token, new resolution_context_1.default(), param.isOptional), ...param.transformArgs)
                            : this.resolve(param.transform).transform(this.resolve(param.token, context, param.isOptional), ...param.transformArgs);
                    }
                    else {
                        return param.multiple
                            ? this.resolveAll(param.token, new resolution_context_1.default(), param.isOptional)
                            : this.resolve(param.token, context, param.isOptional);
                    }
                }
                else if (injection_token_1.isTransformDescriptor(param)) {
                    return this.resolve(param.transform, context).transform(this.resolve(param.token, context), ...param.transformArgs);
                }
                return this.resolve(param, context);
            }
            catch (e) {
                throw new Error(error_helpers_1.formatErrorCtor(ctor, idx, e));
            }
        };
    }
    ensureNotDisposed() {
        if (this.disposed) {
            throw new Error("This container has been disposed, you cannot interact with a disposed container");
        }
    }
}
exports.instance = new InternalDependencyContainer();
exports["default"] = exports.instance;


/***/ }),

/***/ 97341:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.formatErrorCtor = void 0;
function formatDependency(params, idx) {
    if (params === null) {
        return `at position #${idx}`;
    }
    const argName = params.split(",")[idx].trim();
    return `"${argName}" at position #${idx}`;
}
function composeErrorMessage(msg, e, indent = "    ") {
    return [msg, ...e.message.split("\n").map(l => indent + l)].join("\n");
}
function formatErrorCtor(ctor, paramIdx, error) {
    const [, params = null] = ctor.toString().match(/constructor\(([\w, ]+)\)/) || [];
    const dep = formatDependency(params, paramIdx);
    return composeErrorMessage(`Cannot inject the dependency ${dep} of "${ctor.name}" constructor. Reason:`, error);
}
exports.formatErrorCtor = formatErrorCtor;


/***/ }),

/***/ 85702:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
var instance_caching_factory_1 = __webpack_require__(85712);
Object.defineProperty(exports, "instanceCachingFactory", ({ enumerable: true, get: function () { return instance_caching_factory_1.default; } }));
var instance_per_container_caching_factory_1 = __webpack_require__(80564);
Object.defineProperty(exports, "instancePerContainerCachingFactory", ({ enumerable: true, get: function () { return instance_per_container_caching_factory_1.default; } }));
var predicate_aware_class_factory_1 = __webpack_require__(55022);
Object.defineProperty(exports, "predicateAwareClassFactory", ({ enumerable: true, get: function () { return predicate_aware_class_factory_1.default; } }));


/***/ }),

/***/ 85712:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
function instanceCachingFactory(factoryFunc) {
    let instance;
    return (dependencyContainer) => {
        if (instance == undefined) {
            instance = factoryFunc(dependencyContainer);
        }
        return instance;
    };
}
exports["default"] = instanceCachingFactory;


/***/ }),

/***/ 80564:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
function instancePerContainerCachingFactory(factoryFunc) {
    const cache = new WeakMap();
    return (dependencyContainer) => {
        let instance = cache.get(dependencyContainer);
        if (instance == undefined) {
            instance = factoryFunc(dependencyContainer);
            cache.set(dependencyContainer, instance);
        }
        return instance;
    };
}
exports["default"] = instancePerContainerCachingFactory;


/***/ }),

/***/ 55022:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
function predicateAwareClassFactory(predicate, trueConstructor, falseConstructor, useCaching = true) {
    let instance;
    let previousPredicate;
    return (dependencyContainer) => {
        const currentPredicate = predicate(dependencyContainer);
        if (!useCaching || previousPredicate !== currentPredicate) {
            if ((previousPredicate = currentPredicate)) {
                instance = dependencyContainer.resolve(trueConstructor);
            }
            else {
                instance = dependencyContainer.resolve(falseConstructor);
            }
        }
        return instance;
    };
}
exports["default"] = predicateAwareClassFactory;


/***/ }),

/***/ 25279:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const tslib_1 = __webpack_require__(66395);
if (typeof Reflect === "undefined" || !Reflect.getMetadata) {
    throw new Error(`tsyringe requires a reflect polyfill. Please add 'import "reflect-metadata"' to the top of your entry point.`);
}
var types_1 = __webpack_require__(14661);
Object.defineProperty(exports, "Lifecycle", ({ enumerable: true, get: function () { return types_1.Lifecycle; } }));
tslib_1.__exportStar(__webpack_require__(36266), exports);
tslib_1.__exportStar(__webpack_require__(85702), exports);
tslib_1.__exportStar(__webpack_require__(98754), exports);
var lazy_helpers_1 = __webpack_require__(60305);
Object.defineProperty(exports, "delay", ({ enumerable: true, get: function () { return lazy_helpers_1.delay; } }));
var dependency_container_1 = __webpack_require__(72316);
Object.defineProperty(exports, "container", ({ enumerable: true, get: function () { return dependency_container_1.instance; } }));


/***/ }),

/***/ 74027:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.PostResolutionInterceptors = exports.PreResolutionInterceptors = void 0;
const registry_base_1 = __webpack_require__(21460);
class PreResolutionInterceptors extends registry_base_1.default {
}
exports.PreResolutionInterceptors = PreResolutionInterceptors;
class PostResolutionInterceptors extends registry_base_1.default {
}
exports.PostResolutionInterceptors = PostResolutionInterceptors;
class Interceptors {
    constructor() {
        this.preResolution = new PreResolutionInterceptors();
        this.postResolution = new PostResolutionInterceptors();
    }
}
exports["default"] = Interceptors;


/***/ }),

/***/ 60305:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.delay = exports.DelayedConstructor = void 0;
class DelayedConstructor {
    constructor(wrap) {
        this.wrap = wrap;
        this.reflectMethods = [
            "get",
            "getPrototypeOf",
            "setPrototypeOf",
            "getOwnPropertyDescriptor",
            "defineProperty",
            "has",
            "set",
            "deleteProperty",
            "apply",
            "construct",
            "ownKeys"
        ];
    }
    createProxy(createObject) {
        const target = {};
        let init = false;
        let value;
        const delayedObject = () => {
            if (!init) {
                value = createObject(this.wrap());
                init = true;
            }
            return value;
        };
        return new Proxy(target, this.createHandler(delayedObject));
    }
    createHandler(delayedObject) {
        const handler = {};
        const install = (name) => {
            handler[name] = (...args) => {
                args[0] = delayedObject();
                const method = Reflect[name];
                return method(...args);
            };
        };
        this.reflectMethods.forEach(install);
        return handler;
    }
}
exports.DelayedConstructor = DelayedConstructor;
function delay(wrappedConstructor) {
    if (typeof wrappedConstructor === "undefined") {
        throw new Error("Attempt to `delay` undefined. Constructor must be wrapped in a callback");
    }
    return new DelayedConstructor(wrappedConstructor);
}
exports.delay = delay;


/***/ }),

/***/ 8294:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isClassProvider = void 0;
function isClassProvider(provider) {
    return !!provider.useClass;
}
exports.isClassProvider = isClassProvider;


/***/ }),

/***/ 55336:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isFactoryProvider = void 0;
function isFactoryProvider(provider) {
    return !!provider.useFactory;
}
exports.isFactoryProvider = isFactoryProvider;


/***/ }),

/***/ 98754:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
var class_provider_1 = __webpack_require__(8294);
Object.defineProperty(exports, "isClassProvider", ({ enumerable: true, get: function () { return class_provider_1.isClassProvider; } }));
var factory_provider_1 = __webpack_require__(55336);
Object.defineProperty(exports, "isFactoryProvider", ({ enumerable: true, get: function () { return factory_provider_1.isFactoryProvider; } }));
var injection_token_1 = __webpack_require__(62131);
Object.defineProperty(exports, "isNormalToken", ({ enumerable: true, get: function () { return injection_token_1.isNormalToken; } }));
var token_provider_1 = __webpack_require__(21033);
Object.defineProperty(exports, "isTokenProvider", ({ enumerable: true, get: function () { return token_provider_1.isTokenProvider; } }));
var value_provider_1 = __webpack_require__(82825);
Object.defineProperty(exports, "isValueProvider", ({ enumerable: true, get: function () { return value_provider_1.isValueProvider; } }));


/***/ }),

/***/ 62131:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isConstructorToken = exports.isTransformDescriptor = exports.isTokenDescriptor = exports.isNormalToken = void 0;
const lazy_helpers_1 = __webpack_require__(60305);
function isNormalToken(token) {
    return typeof token === "string" || typeof token === "symbol";
}
exports.isNormalToken = isNormalToken;
function isTokenDescriptor(descriptor) {
    return (typeof descriptor === "object" &&
        "token" in descriptor &&
        "multiple" in descriptor);
}
exports.isTokenDescriptor = isTokenDescriptor;
function isTransformDescriptor(descriptor) {
    return (typeof descriptor === "object" &&
        "token" in descriptor &&
        "transform" in descriptor);
}
exports.isTransformDescriptor = isTransformDescriptor;
function isConstructorToken(token) {
    return typeof token === "function" || token instanceof lazy_helpers_1.DelayedConstructor;
}
exports.isConstructorToken = isConstructorToken;


/***/ }),

/***/ 90197:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isProvider = void 0;
const class_provider_1 = __webpack_require__(8294);
const value_provider_1 = __webpack_require__(82825);
const token_provider_1 = __webpack_require__(21033);
const factory_provider_1 = __webpack_require__(55336);
function isProvider(provider) {
    return (class_provider_1.isClassProvider(provider) ||
        value_provider_1.isValueProvider(provider) ||
        token_provider_1.isTokenProvider(provider) ||
        factory_provider_1.isFactoryProvider(provider));
}
exports.isProvider = isProvider;


/***/ }),

/***/ 21033:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isTokenProvider = void 0;
function isTokenProvider(provider) {
    return !!provider.useToken;
}
exports.isTokenProvider = isTokenProvider;


/***/ }),

/***/ 82825:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isValueProvider = void 0;
function isValueProvider(provider) {
    return provider.useValue != undefined;
}
exports.isValueProvider = isValueProvider;


/***/ }),

/***/ 59774:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.defineInjectionTokenMetadata = exports.getParamInfo = exports.INJECTION_TOKEN_METADATA_KEY = void 0;
exports.INJECTION_TOKEN_METADATA_KEY = "injectionTokens";
function getParamInfo(target) {
    const params = Reflect.getMetadata("design:paramtypes", target) || [];
    const injectionTokens = Reflect.getOwnMetadata(exports.INJECTION_TOKEN_METADATA_KEY, target) || {};
    Object.keys(injectionTokens).forEach(key => {
        params[+key] = injectionTokens[key];
    });
    return params;
}
exports.getParamInfo = getParamInfo;
function defineInjectionTokenMetadata(data, transform) {
    return function (target, _propertyKey, parameterIndex) {
        const descriptors = Reflect.getOwnMetadata(exports.INJECTION_TOKEN_METADATA_KEY, target) || {};
        descriptors[parameterIndex] = transform
            ? {
                token: data,
                transform: transform.transformToken,
                transformArgs: transform.args || []
            }
            : data;
        Reflect.defineMetadata(exports.INJECTION_TOKEN_METADATA_KEY, descriptors, target);
    };
}
exports.defineInjectionTokenMetadata = defineInjectionTokenMetadata;


/***/ }),

/***/ 21460:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
class RegistryBase {
    constructor() {
        this._registryMap = new Map();
    }
    entries() {
        return this._registryMap.entries();
    }
    getAll(key) {
        this.ensure(key);
        return this._registryMap.get(key);
    }
    get(key) {
        this.ensure(key);
        const value = this._registryMap.get(key);
        return value[value.length - 1] || null;
    }
    set(key, value) {
        this.ensure(key);
        this._registryMap.get(key).push(value);
    }
    setAll(key, value) {
        this._registryMap.set(key, value);
    }
    has(key) {
        this.ensure(key);
        return this._registryMap.get(key).length > 0;
    }
    clear() {
        this._registryMap.clear();
    }
    ensure(key) {
        if (!this._registryMap.has(key)) {
            this._registryMap.set(key, []);
        }
    }
}
exports["default"] = RegistryBase;


/***/ }),

/***/ 69920:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const registry_base_1 = __webpack_require__(21460);
class Registry extends registry_base_1.default {
}
exports["default"] = Registry;


/***/ }),

/***/ 87063:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
class ResolutionContext {
    constructor() {
        this.scopedResolutions = new Map();
    }
}
exports["default"] = ResolutionContext;


/***/ }),

/***/ 58079:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isDisposable = void 0;
function isDisposable(value) {
    if (typeof value.dispose !== "function")
        return false;
    const disposeFun = value.dispose;
    if (disposeFun.length > 0) {
        return false;
    }
    return true;
}
exports.isDisposable = isDisposable;


/***/ }),

/***/ 14661:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
var lifecycle_1 = __webpack_require__(68357);
Object.defineProperty(exports, "Lifecycle", ({ enumerable: true, get: function () { return lifecycle_1.default; } }));


/***/ }),

/***/ 68357:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
var Lifecycle;
(function (Lifecycle) {
    Lifecycle[Lifecycle["Transient"] = 0] = "Transient";
    Lifecycle[Lifecycle["Singleton"] = 1] = "Singleton";
    Lifecycle[Lifecycle["ResolutionScoped"] = 2] = "ResolutionScoped";
    Lifecycle[Lifecycle["ContainerScoped"] = 3] = "ContainerScoped";
})(Lifecycle || (Lifecycle = {}));
exports["default"] = Lifecycle;


/***/ }),

/***/ 66395:
/***/ ((module) => {

/*! *****************************************************************************
Copyright (c) Microsoft Corporation.

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR
OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.
***************************************************************************** */

/* global global, define, System, Reflect, Promise */
var __extends;
var __assign;
var __rest;
var __decorate;
var __param;
var __metadata;
var __awaiter;
var __generator;
var __exportStar;
var __values;
var __read;
var __spread;
var __spreadArrays;
var __await;
var __asyncGenerator;
var __asyncDelegator;
var __asyncValues;
var __makeTemplateObject;
var __importStar;
var __importDefault;
var __classPrivateFieldGet;
var __classPrivateFieldSet;
var __createBinding;
(function (factory) {
    var root = typeof global === "object" ? global : typeof self === "object" ? self : typeof this === "object" ? this : {};
    if (typeof define === "function" && define.amd) {
        define("tslib", ["exports"], function (exports) { factory(createExporter(root, createExporter(exports))); });
    }
    else if ( true && typeof module.exports === "object") {
        factory(createExporter(root, createExporter(module.exports)));
    }
    else {
        factory(createExporter(root));
    }
    function createExporter(exports, previous) {
        if (exports !== root) {
            if (typeof Object.create === "function") {
                Object.defineProperty(exports, "__esModule", { value: true });
            }
            else {
                exports.__esModule = true;
            }
        }
        return function (id, v) { return exports[id] = previous ? previous(id, v) : v; };
    }
})
(function (exporter) {
    var extendStatics = Object.setPrototypeOf ||
        ({ __proto__: [] } instanceof Array && function (d, b) { d.__proto__ = b; }) ||
        function (d, b) { for (var p in b) if (b.hasOwnProperty(p)) d[p] = b[p]; };

    __extends = function (d, b) {
        extendStatics(d, b);
        function __() { this.constructor = d; }
        d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
    };

    __assign = Object.assign || function (t) {
        for (var s, i = 1, n = arguments.length; i < n; i++) {
            s = arguments[i];
            for (var p in s) if (Object.prototype.hasOwnProperty.call(s, p)) t[p] = s[p];
        }
        return t;
    };

    __rest = function (s, e) {
        var t = {};
        for (var p in s) if (Object.prototype.hasOwnProperty.call(s, p) && e.indexOf(p) < 0)
            t[p] = s[p];
        if (s != null && typeof Object.getOwnPropertySymbols === "function")
            for (var i = 0, p = Object.getOwnPropertySymbols(s); i < p.length; i++) {
                if (e.indexOf(p[i]) < 0 && Object.prototype.propertyIsEnumerable.call(s, p[i]))
                    t[p[i]] = s[p[i]];
            }
        return t;
    };

    __decorate = function (decorators, target, key, desc) {
        var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
        if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
        else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
        return c > 3 && r && Object.defineProperty(target, key, r), r;
    };

    __param = function (paramIndex, decorator) {
        return function (target, key) { decorator(target, key, paramIndex); }
    };

    __metadata = function (metadataKey, metadataValue) {
        if (typeof Reflect === "object" && typeof Reflect.metadata === "function") return Reflect.metadata(metadataKey, metadataValue);
    };

    __awaiter = function (thisArg, _arguments, P, generator) {
        function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
        return new (P || (P = Promise))(function (resolve, reject) {
            function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
            function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
            function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
            step((generator = generator.apply(thisArg, _arguments || [])).next());
        });
    };

    __generator = function (thisArg, body) {
        var _ = { label: 0, sent: function() { if (t[0] & 1) throw t[1]; return t[1]; }, trys: [], ops: [] }, f, y, t, g;
        return g = { next: verb(0), "throw": verb(1), "return": verb(2) }, typeof Symbol === "function" && (g[Symbol.iterator] = function() { return this; }), g;
        function verb(n) { return function (v) { return step([n, v]); }; }
        function step(op) {
            if (f) throw new TypeError("Generator is already executing.");
            while (_) try {
                if (f = 1, y && (t = op[0] & 2 ? y["return"] : op[0] ? y["throw"] || ((t = y["return"]) && t.call(y), 0) : y.next) && !(t = t.call(y, op[1])).done) return t;
                if (y = 0, t) op = [op[0] & 2, t.value];
                switch (op[0]) {
                    case 0: case 1: t = op; break;
                    case 4: _.label++; return { value: op[1], done: false };
                    case 5: _.label++; y = op[1]; op = [0]; continue;
                    case 7: op = _.ops.pop(); _.trys.pop(); continue;
                    default:
                        if (!(t = _.trys, t = t.length > 0 && t[t.length - 1]) && (op[0] === 6 || op[0] === 2)) { _ = 0; continue; }
                        if (op[0] === 3 && (!t || (op[1] > t[0] && op[1] < t[3]))) { _.label = op[1]; break; }
                        if (op[0] === 6 && _.label < t[1]) { _.label = t[1]; t = op; break; }
                        if (t && _.label < t[2]) { _.label = t[2]; _.ops.push(op); break; }
                        if (t[2]) _.ops.pop();
                        _.trys.pop(); continue;
                }
                op = body.call(thisArg, _);
            } catch (e) { op = [6, e]; y = 0; } finally { f = t = 0; }
            if (op[0] & 5) throw op[1]; return { value: op[0] ? op[1] : void 0, done: true };
        }
    };

    __createBinding = function(o, m, k, k2) {
        if (k2 === undefined) k2 = k;
        o[k2] = m[k];
    };

    __exportStar = function (m, exports) {
        for (var p in m) if (p !== "default" && !exports.hasOwnProperty(p)) exports[p] = m[p];
    };

    __values = function (o) {
        var s = typeof Symbol === "function" && Symbol.iterator, m = s && o[s], i = 0;
        if (m) return m.call(o);
        if (o && typeof o.length === "number") return {
            next: function () {
                if (o && i >= o.length) o = void 0;
                return { value: o && o[i++], done: !o };
            }
        };
        throw new TypeError(s ? "Object is not iterable." : "Symbol.iterator is not defined.");
    };

    __read = function (o, n) {
        var m = typeof Symbol === "function" && o[Symbol.iterator];
        if (!m) return o;
        var i = m.call(o), r, ar = [], e;
        try {
            while ((n === void 0 || n-- > 0) && !(r = i.next()).done) ar.push(r.value);
        }
        catch (error) { e = { error: error }; }
        finally {
            try {
                if (r && !r.done && (m = i["return"])) m.call(i);
            }
            finally { if (e) throw e.error; }
        }
        return ar;
    };

    __spread = function () {
        for (var ar = [], i = 0; i < arguments.length; i++)
            ar = ar.concat(__read(arguments[i]));
        return ar;
    };

    __spreadArrays = function () {
        for (var s = 0, i = 0, il = arguments.length; i < il; i++) s += arguments[i].length;
        for (var r = Array(s), k = 0, i = 0; i < il; i++)
            for (var a = arguments[i], j = 0, jl = a.length; j < jl; j++, k++)
                r[k] = a[j];
        return r;
    };

    __await = function (v) {
        return this instanceof __await ? (this.v = v, this) : new __await(v);
    };

    __asyncGenerator = function (thisArg, _arguments, generator) {
        if (!Symbol.asyncIterator) throw new TypeError("Symbol.asyncIterator is not defined.");
        var g = generator.apply(thisArg, _arguments || []), i, q = [];
        return i = {}, verb("next"), verb("throw"), verb("return"), i[Symbol.asyncIterator] = function () { return this; }, i;
        function verb(n) { if (g[n]) i[n] = function (v) { return new Promise(function (a, b) { q.push([n, v, a, b]) > 1 || resume(n, v); }); }; }
        function resume(n, v) { try { step(g[n](v)); } catch (e) { settle(q[0][3], e); } }
        function step(r) { r.value instanceof __await ? Promise.resolve(r.value.v).then(fulfill, reject) : settle(q[0][2], r);  }
        function fulfill(value) { resume("next", value); }
        function reject(value) { resume("throw", value); }
        function settle(f, v) { if (f(v), q.shift(), q.length) resume(q[0][0], q[0][1]); }
    };

    __asyncDelegator = function (o) {
        var i, p;
        return i = {}, verb("next"), verb("throw", function (e) { throw e; }), verb("return"), i[Symbol.iterator] = function () { return this; }, i;
        function verb(n, f) { i[n] = o[n] ? function (v) { return (p = !p) ? { value: __await(o[n](v)), done: n === "return" } : f ? f(v) : v; } : f; }
    };

    __asyncValues = function (o) {
        if (!Symbol.asyncIterator) throw new TypeError("Symbol.asyncIterator is not defined.");
        var m = o[Symbol.asyncIterator], i;
        return m ? m.call(o) : (o = typeof __values === "function" ? __values(o) : o[Symbol.iterator](), i = {}, verb("next"), verb("throw"), verb("return"), i[Symbol.asyncIterator] = function () { return this; }, i);
        function verb(n) { i[n] = o[n] && function (v) { return new Promise(function (resolve, reject) { v = o[n](v), settle(resolve, reject, v.done, v.value); }); }; }
        function settle(resolve, reject, d, v) { Promise.resolve(v).then(function(v) { resolve({ value: v, done: d }); }, reject); }
    };

    __makeTemplateObject = function (cooked, raw) {
        if (Object.defineProperty) { Object.defineProperty(cooked, "raw", { value: raw }); } else { cooked.raw = raw; }
        return cooked;
    };

    __importStar = function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k in mod) if (Object.hasOwnProperty.call(mod, k)) result[k] = mod[k];
        result["default"] = mod;
        return result;
    };

    __importDefault = function (mod) {
        return (mod && mod.__esModule) ? mod : { "default": mod };
    };

    __classPrivateFieldGet = function (receiver, privateMap) {
        if (!privateMap.has(receiver)) {
            throw new TypeError("attempted to get private field on non-instance");
        }
        return privateMap.get(receiver);
    };

    __classPrivateFieldSet = function (receiver, privateMap, value) {
        if (!privateMap.has(receiver)) {
            throw new TypeError("attempted to set private field on non-instance");
        }
        privateMap.set(receiver, value);
        return value;
    };

    exporter("__extends", __extends);
    exporter("__assign", __assign);
    exporter("__rest", __rest);
    exporter("__decorate", __decorate);
    exporter("__param", __param);
    exporter("__metadata", __metadata);
    exporter("__awaiter", __awaiter);
    exporter("__generator", __generator);
    exporter("__exportStar", __exportStar);
    exporter("__createBinding", __createBinding);
    exporter("__values", __values);
    exporter("__read", __read);
    exporter("__spread", __spread);
    exporter("__spreadArrays", __spreadArrays);
    exporter("__await", __await);
    exporter("__asyncGenerator", __asyncGenerator);
    exporter("__asyncDelegator", __asyncDelegator);
    exporter("__asyncValues", __asyncValues);
    exporter("__makeTemplateObject", __makeTemplateObject);
    exporter("__importStar", __importStar);
    exporter("__importDefault", __importDefault);
    exporter("__classPrivateFieldGet", __classPrivateFieldGet);
    exporter("__classPrivateFieldSet", __classPrivateFieldSet);
});


/***/ }),

/***/ 80477:
/***/ (() => {

/*! *****************************************************************************
Copyright (C) Microsoft. All rights reserved.
Licensed under the Apache License, Version 2.0 (the "License"); you may not use
this file except in compliance with the License. You may obtain a copy of the
License at http://www.apache.org/licenses/LICENSE-2.0

THIS CODE IS PROVIDED ON AN *AS IS* BASIS, WITHOUT WARRANTIES OR CONDITIONS OF ANY
KIND, EITHER EXPRESS OR IMPLIED, INCLUDING WITHOUT LIMITATION ANY IMPLIED
WARRANTIES OR CONDITIONS OF TITLE, FITNESS FOR A PARTICULAR PURPOSE,
MERCHANTABLITY OR NON-INFRINGEMENT.

See the Apache Version 2.0 License for specific language governing permissions
and limitations under the License.
***************************************************************************** */
var Reflect;
(function (Reflect) {
    // Metadata Proposal
    // https://rbuckton.github.io/reflect-metadata/
    (function (factory) {
        var root = typeof globalThis === "object" ? globalThis :
            typeof global === "object" ? global :
                typeof self === "object" ? self :
                    typeof this === "object" ? this :
                        sloppyModeThis();
        var exporter = makeExporter(Reflect);
        if (typeof root.Reflect !== "undefined") {
            exporter = makeExporter(root.Reflect, exporter);
        }
        factory(exporter, root);
        if (typeof root.Reflect === "undefined") {
            root.Reflect = Reflect;
        }
        function makeExporter(target, previous) {
            return function (key, value) {
                Object.defineProperty(target, key, { configurable: true, writable: true, value: value });
                if (previous)
                    previous(key, value);
            };
        }
        function functionThis() {
            try {
                return Function("return this;")();
            }
            catch (_) { }
        }
        function indirectEvalThis() {
            try {
                return (void 0, eval)("(function() { return this; })()");
            }
            catch (_) { }
        }
        function sloppyModeThis() {
            return functionThis() || indirectEvalThis();
        }
    })(function (exporter, root) {
        var hasOwn = Object.prototype.hasOwnProperty;
        // feature test for Symbol support
        var supportsSymbol = typeof Symbol === "function";
        var toPrimitiveSymbol = supportsSymbol && typeof Symbol.toPrimitive !== "undefined" ? Symbol.toPrimitive : "@@toPrimitive";
        var iteratorSymbol = supportsSymbol && typeof Symbol.iterator !== "undefined" ? Symbol.iterator : "@@iterator";
        var supportsCreate = typeof Object.create === "function"; // feature test for Object.create support
        var supportsProto = { __proto__: [] } instanceof Array; // feature test for __proto__ support
        var downLevel = !supportsCreate && !supportsProto;
        var HashMap = {
            // create an object in dictionary mode (a.k.a. "slow" mode in v8)
            create: supportsCreate
                ? function () { return MakeDictionary(Object.create(null)); }
                : supportsProto
                    ? function () { return MakeDictionary({ __proto__: null }); }
                    : function () { return MakeDictionary({}); },
            has: downLevel
                ? function (map, key) { return hasOwn.call(map, key); }
                : function (map, key) { return key in map; },
            get: downLevel
                ? function (map, key) { return hasOwn.call(map, key) ? map[key] : undefined; }
                : function (map, key) { return map[key]; },
        };
        // Load global or shim versions of Map, Set, and WeakMap
        var functionPrototype = Object.getPrototypeOf(Function);
        var _Map = typeof Map === "function" && typeof Map.prototype.entries === "function" ? Map : CreateMapPolyfill();
        var _Set = typeof Set === "function" && typeof Set.prototype.entries === "function" ? Set : CreateSetPolyfill();
        var _WeakMap = typeof WeakMap === "function" ? WeakMap : CreateWeakMapPolyfill();
        var registrySymbol = supportsSymbol ? Symbol.for("@reflect-metadata:registry") : undefined;
        var metadataRegistry = GetOrCreateMetadataRegistry();
        var metadataProvider = CreateMetadataProvider(metadataRegistry);
        /**
         * Applies a set of decorators to a property of a target object.
         * @param decorators An array of decorators.
         * @param target The target object.
         * @param propertyKey (Optional) The property key to decorate.
         * @param attributes (Optional) The property descriptor for the target key.
         * @remarks Decorators are applied in reverse order.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     Example = Reflect.decorate(decoratorsArray, Example);
         *
         *     // property (on constructor)
         *     Reflect.decorate(decoratorsArray, Example, "staticProperty");
         *
         *     // property (on prototype)
         *     Reflect.decorate(decoratorsArray, Example.prototype, "property");
         *
         *     // method (on constructor)
         *     Object.defineProperty(Example, "staticMethod",
         *         Reflect.decorate(decoratorsArray, Example, "staticMethod",
         *             Object.getOwnPropertyDescriptor(Example, "staticMethod")));
         *
         *     // method (on prototype)
         *     Object.defineProperty(Example.prototype, "method",
         *         Reflect.decorate(decoratorsArray, Example.prototype, "method",
         *             Object.getOwnPropertyDescriptor(Example.prototype, "method")));
         *
         */
        function decorate(decorators, target, propertyKey, attributes) {
            if (!IsUndefined(propertyKey)) {
                if (!IsArray(decorators))
                    throw new TypeError();
                if (!IsObject(target))
                    throw new TypeError();
                if (!IsObject(attributes) && !IsUndefined(attributes) && !IsNull(attributes))
                    throw new TypeError();
                if (IsNull(attributes))
                    attributes = undefined;
                propertyKey = ToPropertyKey(propertyKey);
                return DecorateProperty(decorators, target, propertyKey, attributes);
            }
            else {
                if (!IsArray(decorators))
                    throw new TypeError();
                if (!IsConstructor(target))
                    throw new TypeError();
                return DecorateConstructor(decorators, target);
            }
        }
        exporter("decorate", decorate);
        // 4.1.2 Reflect.metadata(metadataKey, metadataValue)
        // https://rbuckton.github.io/reflect-metadata/#reflect.metadata
        /**
         * A default metadata decorator factory that can be used on a class, class member, or parameter.
         * @param metadataKey The key for the metadata entry.
         * @param metadataValue The value for the metadata entry.
         * @returns A decorator function.
         * @remarks
         * If `metadataKey` is already defined for the target and target key, the
         * metadataValue for that key will be overwritten.
         * @example
         *
         *     // constructor
         *     @Reflect.metadata(key, value)
         *     class Example {
         *     }
         *
         *     // property (on constructor, TypeScript only)
         *     class Example {
         *         @Reflect.metadata(key, value)
         *         static staticProperty;
         *     }
         *
         *     // property (on prototype, TypeScript only)
         *     class Example {
         *         @Reflect.metadata(key, value)
         *         property;
         *     }
         *
         *     // method (on constructor)
         *     class Example {
         *         @Reflect.metadata(key, value)
         *         static staticMethod() { }
         *     }
         *
         *     // method (on prototype)
         *     class Example {
         *         @Reflect.metadata(key, value)
         *         method() { }
         *     }
         *
         */
        function metadata(metadataKey, metadataValue) {
            function decorator(target, propertyKey) {
                if (!IsObject(target))
                    throw new TypeError();
                if (!IsUndefined(propertyKey) && !IsPropertyKey(propertyKey))
                    throw new TypeError();
                OrdinaryDefineOwnMetadata(metadataKey, metadataValue, target, propertyKey);
            }
            return decorator;
        }
        exporter("metadata", metadata);
        /**
         * Define a unique metadata entry on the target.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param metadataValue A value that contains attached metadata.
         * @param target The target object on which to define metadata.
         * @param propertyKey (Optional) The property key for the target.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     Reflect.defineMetadata("custom:annotation", options, Example);
         *
         *     // property (on constructor)
         *     Reflect.defineMetadata("custom:annotation", options, Example, "staticProperty");
         *
         *     // property (on prototype)
         *     Reflect.defineMetadata("custom:annotation", options, Example.prototype, "property");
         *
         *     // method (on constructor)
         *     Reflect.defineMetadata("custom:annotation", options, Example, "staticMethod");
         *
         *     // method (on prototype)
         *     Reflect.defineMetadata("custom:annotation", options, Example.prototype, "method");
         *
         *     // decorator factory as metadata-producing annotation.
         *     function MyAnnotation(options): Decorator {
         *         return (target, key?) => Reflect.defineMetadata("custom:annotation", options, target, key);
         *     }
         *
         */
        function defineMetadata(metadataKey, metadataValue, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryDefineOwnMetadata(metadataKey, metadataValue, target, propertyKey);
        }
        exporter("defineMetadata", defineMetadata);
        /**
         * Gets a value indicating whether the target object or its prototype chain has the provided metadata key defined.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns `true` if the metadata key was defined on the target object or its prototype chain; otherwise, `false`.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.hasMetadata("custom:annotation", Example);
         *
         *     // property (on constructor)
         *     result = Reflect.hasMetadata("custom:annotation", Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.hasMetadata("custom:annotation", Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.hasMetadata("custom:annotation", Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.hasMetadata("custom:annotation", Example.prototype, "method");
         *
         */
        function hasMetadata(metadataKey, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryHasMetadata(metadataKey, target, propertyKey);
        }
        exporter("hasMetadata", hasMetadata);
        /**
         * Gets a value indicating whether the target object has the provided metadata key defined.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns `true` if the metadata key was defined on the target object; otherwise, `false`.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.hasOwnMetadata("custom:annotation", Example);
         *
         *     // property (on constructor)
         *     result = Reflect.hasOwnMetadata("custom:annotation", Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.hasOwnMetadata("custom:annotation", Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.hasOwnMetadata("custom:annotation", Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.hasOwnMetadata("custom:annotation", Example.prototype, "method");
         *
         */
        function hasOwnMetadata(metadataKey, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryHasOwnMetadata(metadataKey, target, propertyKey);
        }
        exporter("hasOwnMetadata", hasOwnMetadata);
        /**
         * Gets the metadata value for the provided metadata key on the target object or its prototype chain.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns The metadata value for the metadata key if found; otherwise, `undefined`.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.getMetadata("custom:annotation", Example);
         *
         *     // property (on constructor)
         *     result = Reflect.getMetadata("custom:annotation", Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.getMetadata("custom:annotation", Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.getMetadata("custom:annotation", Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.getMetadata("custom:annotation", Example.prototype, "method");
         *
         */
        function getMetadata(metadataKey, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryGetMetadata(metadataKey, target, propertyKey);
        }
        exporter("getMetadata", getMetadata);
        /**
         * Gets the metadata value for the provided metadata key on the target object.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns The metadata value for the metadata key if found; otherwise, `undefined`.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.getOwnMetadata("custom:annotation", Example);
         *
         *     // property (on constructor)
         *     result = Reflect.getOwnMetadata("custom:annotation", Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.getOwnMetadata("custom:annotation", Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.getOwnMetadata("custom:annotation", Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.getOwnMetadata("custom:annotation", Example.prototype, "method");
         *
         */
        function getOwnMetadata(metadataKey, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryGetOwnMetadata(metadataKey, target, propertyKey);
        }
        exporter("getOwnMetadata", getOwnMetadata);
        /**
         * Gets the metadata keys defined on the target object or its prototype chain.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns An array of unique metadata keys.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.getMetadataKeys(Example);
         *
         *     // property (on constructor)
         *     result = Reflect.getMetadataKeys(Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.getMetadataKeys(Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.getMetadataKeys(Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.getMetadataKeys(Example.prototype, "method");
         *
         */
        function getMetadataKeys(target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryMetadataKeys(target, propertyKey);
        }
        exporter("getMetadataKeys", getMetadataKeys);
        /**
         * Gets the unique metadata keys defined on the target object.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns An array of unique metadata keys.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.getOwnMetadataKeys(Example);
         *
         *     // property (on constructor)
         *     result = Reflect.getOwnMetadataKeys(Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.getOwnMetadataKeys(Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.getOwnMetadataKeys(Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.getOwnMetadataKeys(Example.prototype, "method");
         *
         */
        function getOwnMetadataKeys(target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            return OrdinaryOwnMetadataKeys(target, propertyKey);
        }
        exporter("getOwnMetadataKeys", getOwnMetadataKeys);
        /**
         * Deletes the metadata entry from the target object with the provided key.
         * @param metadataKey A key used to store and retrieve metadata.
         * @param target The target object on which the metadata is defined.
         * @param propertyKey (Optional) The property key for the target.
         * @returns `true` if the metadata entry was found and deleted; otherwise, false.
         * @example
         *
         *     class Example {
         *         // property declarations are not part of ES6, though they are valid in TypeScript:
         *         // static staticProperty;
         *         // property;
         *
         *         constructor(p) { }
         *         static staticMethod(p) { }
         *         method(p) { }
         *     }
         *
         *     // constructor
         *     result = Reflect.deleteMetadata("custom:annotation", Example);
         *
         *     // property (on constructor)
         *     result = Reflect.deleteMetadata("custom:annotation", Example, "staticProperty");
         *
         *     // property (on prototype)
         *     result = Reflect.deleteMetadata("custom:annotation", Example.prototype, "property");
         *
         *     // method (on constructor)
         *     result = Reflect.deleteMetadata("custom:annotation", Example, "staticMethod");
         *
         *     // method (on prototype)
         *     result = Reflect.deleteMetadata("custom:annotation", Example.prototype, "method");
         *
         */
        function deleteMetadata(metadataKey, target, propertyKey) {
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            if (!IsObject(target))
                throw new TypeError();
            if (!IsUndefined(propertyKey))
                propertyKey = ToPropertyKey(propertyKey);
            var provider = GetMetadataProvider(target, propertyKey, /*Create*/ false);
            if (IsUndefined(provider))
                return false;
            return provider.OrdinaryDeleteMetadata(metadataKey, target, propertyKey);
        }
        exporter("deleteMetadata", deleteMetadata);
        function DecorateConstructor(decorators, target) {
            for (var i = decorators.length - 1; i >= 0; --i) {
                var decorator = decorators[i];
                var decorated = decorator(target);
                if (!IsUndefined(decorated) && !IsNull(decorated)) {
                    if (!IsConstructor(decorated))
                        throw new TypeError();
                    target = decorated;
                }
            }
            return target;
        }
        function DecorateProperty(decorators, target, propertyKey, descriptor) {
            for (var i = decorators.length - 1; i >= 0; --i) {
                var decorator = decorators[i];
                var decorated = decorator(target, propertyKey, descriptor);
                if (!IsUndefined(decorated) && !IsNull(decorated)) {
                    if (!IsObject(decorated))
                        throw new TypeError();
                    descriptor = decorated;
                }
            }
            return descriptor;
        }
        // 3.1.1.1 OrdinaryHasMetadata(MetadataKey, O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinaryhasmetadata
        function OrdinaryHasMetadata(MetadataKey, O, P) {
            var hasOwn = OrdinaryHasOwnMetadata(MetadataKey, O, P);
            if (hasOwn)
                return true;
            var parent = OrdinaryGetPrototypeOf(O);
            if (!IsNull(parent))
                return OrdinaryHasMetadata(MetadataKey, parent, P);
            return false;
        }
        // 3.1.2.1 OrdinaryHasOwnMetadata(MetadataKey, O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinaryhasownmetadata
        function OrdinaryHasOwnMetadata(MetadataKey, O, P) {
            var provider = GetMetadataProvider(O, P, /*Create*/ false);
            if (IsUndefined(provider))
                return false;
            return ToBoolean(provider.OrdinaryHasOwnMetadata(MetadataKey, O, P));
        }
        // 3.1.3.1 OrdinaryGetMetadata(MetadataKey, O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinarygetmetadata
        function OrdinaryGetMetadata(MetadataKey, O, P) {
            var hasOwn = OrdinaryHasOwnMetadata(MetadataKey, O, P);
            if (hasOwn)
                return OrdinaryGetOwnMetadata(MetadataKey, O, P);
            var parent = OrdinaryGetPrototypeOf(O);
            if (!IsNull(parent))
                return OrdinaryGetMetadata(MetadataKey, parent, P);
            return undefined;
        }
        // 3.1.4.1 OrdinaryGetOwnMetadata(MetadataKey, O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinarygetownmetadata
        function OrdinaryGetOwnMetadata(MetadataKey, O, P) {
            var provider = GetMetadataProvider(O, P, /*Create*/ false);
            if (IsUndefined(provider))
                return;
            return provider.OrdinaryGetOwnMetadata(MetadataKey, O, P);
        }
        // 3.1.5.1 OrdinaryDefineOwnMetadata(MetadataKey, MetadataValue, O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinarydefineownmetadata
        function OrdinaryDefineOwnMetadata(MetadataKey, MetadataValue, O, P) {
            var provider = GetMetadataProvider(O, P, /*Create*/ true);
            provider.OrdinaryDefineOwnMetadata(MetadataKey, MetadataValue, O, P);
        }
        // 3.1.6.1 OrdinaryMetadataKeys(O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinarymetadatakeys
        function OrdinaryMetadataKeys(O, P) {
            var ownKeys = OrdinaryOwnMetadataKeys(O, P);
            var parent = OrdinaryGetPrototypeOf(O);
            if (parent === null)
                return ownKeys;
            var parentKeys = OrdinaryMetadataKeys(parent, P);
            if (parentKeys.length <= 0)
                return ownKeys;
            if (ownKeys.length <= 0)
                return parentKeys;
            var set = new _Set();
            var keys = [];
            for (var _i = 0, ownKeys_1 = ownKeys; _i < ownKeys_1.length; _i++) {
                var key = ownKeys_1[_i];
                var hasKey = set.has(key);
                if (!hasKey) {
                    set.add(key);
                    keys.push(key);
                }
            }
            for (var _a = 0, parentKeys_1 = parentKeys; _a < parentKeys_1.length; _a++) {
                var key = parentKeys_1[_a];
                var hasKey = set.has(key);
                if (!hasKey) {
                    set.add(key);
                    keys.push(key);
                }
            }
            return keys;
        }
        // 3.1.7.1 OrdinaryOwnMetadataKeys(O, P)
        // https://rbuckton.github.io/reflect-metadata/#ordinaryownmetadatakeys
        function OrdinaryOwnMetadataKeys(O, P) {
            var provider = GetMetadataProvider(O, P, /*create*/ false);
            if (!provider) {
                return [];
            }
            return provider.OrdinaryOwnMetadataKeys(O, P);
        }
        // 6 ECMAScript Data Types and Values
        // https://tc39.github.io/ecma262/#sec-ecmascript-data-types-and-values
        function Type(x) {
            if (x === null)
                return 1 /* Null */;
            switch (typeof x) {
                case "undefined": return 0 /* Undefined */;
                case "boolean": return 2 /* Boolean */;
                case "string": return 3 /* String */;
                case "symbol": return 4 /* Symbol */;
                case "number": return 5 /* Number */;
                case "object": return x === null ? 1 /* Null */ : 6 /* Object */;
                default: return 6 /* Object */;
            }
        }
        // 6.1.1 The Undefined Type
        // https://tc39.github.io/ecma262/#sec-ecmascript-language-types-undefined-type
        function IsUndefined(x) {
            return x === undefined;
        }
        // 6.1.2 The Null Type
        // https://tc39.github.io/ecma262/#sec-ecmascript-language-types-null-type
        function IsNull(x) {
            return x === null;
        }
        // 6.1.5 The Symbol Type
        // https://tc39.github.io/ecma262/#sec-ecmascript-language-types-symbol-type
        function IsSymbol(x) {
            return typeof x === "symbol";
        }
        // 6.1.7 The Object Type
        // https://tc39.github.io/ecma262/#sec-object-type
        function IsObject(x) {
            return typeof x === "object" ? x !== null : typeof x === "function";
        }
        // 7.1 Type Conversion
        // https://tc39.github.io/ecma262/#sec-type-conversion
        // 7.1.1 ToPrimitive(input [, PreferredType])
        // https://tc39.github.io/ecma262/#sec-toprimitive
        function ToPrimitive(input, PreferredType) {
            switch (Type(input)) {
                case 0 /* Undefined */: return input;
                case 1 /* Null */: return input;
                case 2 /* Boolean */: return input;
                case 3 /* String */: return input;
                case 4 /* Symbol */: return input;
                case 5 /* Number */: return input;
            }
            var hint = PreferredType === 3 /* String */ ? "string" : PreferredType === 5 /* Number */ ? "number" : "default";
            var exoticToPrim = GetMethod(input, toPrimitiveSymbol);
            if (exoticToPrim !== undefined) {
                var result = exoticToPrim.call(input, hint);
                if (IsObject(result))
                    throw new TypeError();
                return result;
            }
            return OrdinaryToPrimitive(input, hint === "default" ? "number" : hint);
        }
        // 7.1.1.1 OrdinaryToPrimitive(O, hint)
        // https://tc39.github.io/ecma262/#sec-ordinarytoprimitive
        function OrdinaryToPrimitive(O, hint) {
            if (hint === "string") {
                var toString_1 = O.toString;
                if (IsCallable(toString_1)) {
                    var result = toString_1.call(O);
                    if (!IsObject(result))
                        return result;
                }
                var valueOf = O.valueOf;
                if (IsCallable(valueOf)) {
                    var result = valueOf.call(O);
                    if (!IsObject(result))
                        return result;
                }
            }
            else {
                var valueOf = O.valueOf;
                if (IsCallable(valueOf)) {
                    var result = valueOf.call(O);
                    if (!IsObject(result))
                        return result;
                }
                var toString_2 = O.toString;
                if (IsCallable(toString_2)) {
                    var result = toString_2.call(O);
                    if (!IsObject(result))
                        return result;
                }
            }
            throw new TypeError();
        }
        // 7.1.2 ToBoolean(argument)
        // https://tc39.github.io/ecma262/2016/#sec-toboolean
        function ToBoolean(argument) {
            return !!argument;
        }
        // 7.1.12 ToString(argument)
        // https://tc39.github.io/ecma262/#sec-tostring
        function ToString(argument) {
            return "" + argument;
        }
        // 7.1.14 ToPropertyKey(argument)
        // https://tc39.github.io/ecma262/#sec-topropertykey
        function ToPropertyKey(argument) {
            var key = ToPrimitive(argument, 3 /* String */);
            if (IsSymbol(key))
                return key;
            return ToString(key);
        }
        // 7.2 Testing and Comparison Operations
        // https://tc39.github.io/ecma262/#sec-testing-and-comparison-operations
        // 7.2.2 IsArray(argument)
        // https://tc39.github.io/ecma262/#sec-isarray
        function IsArray(argument) {
            return Array.isArray
                ? Array.isArray(argument)
                : argument instanceof Object
                    ? argument instanceof Array
                    : Object.prototype.toString.call(argument) === "[object Array]";
        }
        // 7.2.3 IsCallable(argument)
        // https://tc39.github.io/ecma262/#sec-iscallable
        function IsCallable(argument) {
            // NOTE: This is an approximation as we cannot check for [[Call]] internal method.
            return typeof argument === "function";
        }
        // 7.2.4 IsConstructor(argument)
        // https://tc39.github.io/ecma262/#sec-isconstructor
        function IsConstructor(argument) {
            // NOTE: This is an approximation as we cannot check for [[Construct]] internal method.
            return typeof argument === "function";
        }
        // 7.2.7 IsPropertyKey(argument)
        // https://tc39.github.io/ecma262/#sec-ispropertykey
        function IsPropertyKey(argument) {
            switch (Type(argument)) {
                case 3 /* String */: return true;
                case 4 /* Symbol */: return true;
                default: return false;
            }
        }
        function SameValueZero(x, y) {
            return x === y || x !== x && y !== y;
        }
        // 7.3 Operations on Objects
        // https://tc39.github.io/ecma262/#sec-operations-on-objects
        // 7.3.9 GetMethod(V, P)
        // https://tc39.github.io/ecma262/#sec-getmethod
        function GetMethod(V, P) {
            var func = V[P];
            if (func === undefined || func === null)
                return undefined;
            if (!IsCallable(func))
                throw new TypeError();
            return func;
        }
        // 7.4 Operations on Iterator Objects
        // https://tc39.github.io/ecma262/#sec-operations-on-iterator-objects
        function GetIterator(obj) {
            var method = GetMethod(obj, iteratorSymbol);
            if (!IsCallable(method))
                throw new TypeError(); // from Call
            var iterator = method.call(obj);
            if (!IsObject(iterator))
                throw new TypeError();
            return iterator;
        }
        // 7.4.4 IteratorValue(iterResult)
        // https://tc39.github.io/ecma262/2016/#sec-iteratorvalue
        function IteratorValue(iterResult) {
            return iterResult.value;
        }
        // 7.4.5 IteratorStep(iterator)
        // https://tc39.github.io/ecma262/#sec-iteratorstep
        function IteratorStep(iterator) {
            var result = iterator.next();
            return result.done ? false : result;
        }
        // 7.4.6 IteratorClose(iterator, completion)
        // https://tc39.github.io/ecma262/#sec-iteratorclose
        function IteratorClose(iterator) {
            var f = iterator["return"];
            if (f)
                f.call(iterator);
        }
        // 9.1 Ordinary Object Internal Methods and Internal Slots
        // https://tc39.github.io/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
        // 9.1.1.1 OrdinaryGetPrototypeOf(O)
        // https://tc39.github.io/ecma262/#sec-ordinarygetprototypeof
        function OrdinaryGetPrototypeOf(O) {
            var proto = Object.getPrototypeOf(O);
            if (typeof O !== "function" || O === functionPrototype)
                return proto;
            // TypeScript doesn't set __proto__ in ES5, as it's non-standard.
            // Try to determine the superclass constructor. Compatible implementations
            // must either set __proto__ on a subclass constructor to the superclass constructor,
            // or ensure each class has a valid `constructor` property on its prototype that
            // points back to the constructor.
            // If this is not the same as Function.[[Prototype]], then this is definately inherited.
            // This is the case when in ES6 or when using __proto__ in a compatible browser.
            if (proto !== functionPrototype)
                return proto;
            // If the super prototype is Object.prototype, null, or undefined, then we cannot determine the heritage.
            var prototype = O.prototype;
            var prototypeProto = prototype && Object.getPrototypeOf(prototype);
            if (prototypeProto == null || prototypeProto === Object.prototype)
                return proto;
            // If the constructor was not a function, then we cannot determine the heritage.
            var constructor = prototypeProto.constructor;
            if (typeof constructor !== "function")
                return proto;
            // If we have some kind of self-reference, then we cannot determine the heritage.
            if (constructor === O)
                return proto;
            // we have a pretty good guess at the heritage.
            return constructor;
        }
        // Global metadata registry
        // - Allows `import "reflect-metadata"` and `import "reflect-metadata/no-conflict"` to interoperate.
        // - Uses isolated metadata if `Reflect` is frozen before the registry can be installed.
        /**
         * Creates a registry used to allow multiple `reflect-metadata` providers.
         */
        function CreateMetadataRegistry() {
            var fallback;
            if (!IsUndefined(registrySymbol) &&
                typeof root.Reflect !== "undefined" &&
                !(registrySymbol in root.Reflect) &&
                typeof root.Reflect.defineMetadata === "function") {
                // interoperate with older version of `reflect-metadata` that did not support a registry.
                fallback = CreateFallbackProvider(root.Reflect);
            }
            var first;
            var second;
            var rest;
            var targetProviderMap = new _WeakMap();
            var registry = {
                registerProvider: registerProvider,
                getProvider: getProvider,
                setProvider: setProvider,
            };
            return registry;
            function registerProvider(provider) {
                if (!Object.isExtensible(registry)) {
                    throw new Error("Cannot add provider to a frozen registry.");
                }
                switch (true) {
                    case fallback === provider: break;
                    case IsUndefined(first):
                        first = provider;
                        break;
                    case first === provider: break;
                    case IsUndefined(second):
                        second = provider;
                        break;
                    case second === provider: break;
                    default:
                        if (rest === undefined)
                            rest = new _Set();
                        rest.add(provider);
                        break;
                }
            }
            function getProviderNoCache(O, P) {
                if (!IsUndefined(first)) {
                    if (first.isProviderFor(O, P))
                        return first;
                    if (!IsUndefined(second)) {
                        if (second.isProviderFor(O, P))
                            return first;
                        if (!IsUndefined(rest)) {
                            var iterator = GetIterator(rest);
                            while (true) {
                                var next = IteratorStep(iterator);
                                if (!next) {
                                    return undefined;
                                }
                                var provider = IteratorValue(next);
                                if (provider.isProviderFor(O, P)) {
                                    IteratorClose(iterator);
                                    return provider;
                                }
                            }
                        }
                    }
                }
                if (!IsUndefined(fallback) && fallback.isProviderFor(O, P)) {
                    return fallback;
                }
                return undefined;
            }
            function getProvider(O, P) {
                var providerMap = targetProviderMap.get(O);
                var provider;
                if (!IsUndefined(providerMap)) {
                    provider = providerMap.get(P);
                }
                if (!IsUndefined(provider)) {
                    return provider;
                }
                provider = getProviderNoCache(O, P);
                if (!IsUndefined(provider)) {
                    if (IsUndefined(providerMap)) {
                        providerMap = new _Map();
                        targetProviderMap.set(O, providerMap);
                    }
                    providerMap.set(P, provider);
                }
                return provider;
            }
            function hasProvider(provider) {
                if (IsUndefined(provider))
                    throw new TypeError();
                return first === provider || second === provider || !IsUndefined(rest) && rest.has(provider);
            }
            function setProvider(O, P, provider) {
                if (!hasProvider(provider)) {
                    throw new Error("Metadata provider not registered.");
                }
                var existingProvider = getProvider(O, P);
                if (existingProvider !== provider) {
                    if (!IsUndefined(existingProvider)) {
                        return false;
                    }
                    var providerMap = targetProviderMap.get(O);
                    if (IsUndefined(providerMap)) {
                        providerMap = new _Map();
                        targetProviderMap.set(O, providerMap);
                    }
                    providerMap.set(P, provider);
                }
                return true;
            }
        }
        /**
         * Gets or creates the shared registry of metadata providers.
         */
        function GetOrCreateMetadataRegistry() {
            var metadataRegistry;
            if (!IsUndefined(registrySymbol) && IsObject(root.Reflect) && Object.isExtensible(root.Reflect)) {
                metadataRegistry = root.Reflect[registrySymbol];
            }
            if (IsUndefined(metadataRegistry)) {
                metadataRegistry = CreateMetadataRegistry();
            }
            if (!IsUndefined(registrySymbol) && IsObject(root.Reflect) && Object.isExtensible(root.Reflect)) {
                Object.defineProperty(root.Reflect, registrySymbol, {
                    enumerable: false,
                    configurable: false,
                    writable: false,
                    value: metadataRegistry
                });
            }
            return metadataRegistry;
        }
        function CreateMetadataProvider(registry) {
            // [[Metadata]] internal slot
            // https://rbuckton.github.io/reflect-metadata/#ordinary-object-internal-methods-and-internal-slots
            var metadata = new _WeakMap();
            var provider = {
                isProviderFor: function (O, P) {
                    var targetMetadata = metadata.get(O);
                    if (IsUndefined(targetMetadata))
                        return false;
                    return targetMetadata.has(P);
                },
                OrdinaryDefineOwnMetadata: OrdinaryDefineOwnMetadata,
                OrdinaryHasOwnMetadata: OrdinaryHasOwnMetadata,
                OrdinaryGetOwnMetadata: OrdinaryGetOwnMetadata,
                OrdinaryOwnMetadataKeys: OrdinaryOwnMetadataKeys,
                OrdinaryDeleteMetadata: OrdinaryDeleteMetadata,
            };
            metadataRegistry.registerProvider(provider);
            return provider;
            function GetOrCreateMetadataMap(O, P, Create) {
                var targetMetadata = metadata.get(O);
                var createdTargetMetadata = false;
                if (IsUndefined(targetMetadata)) {
                    if (!Create)
                        return undefined;
                    targetMetadata = new _Map();
                    metadata.set(O, targetMetadata);
                    createdTargetMetadata = true;
                }
                var metadataMap = targetMetadata.get(P);
                if (IsUndefined(metadataMap)) {
                    if (!Create)
                        return undefined;
                    metadataMap = new _Map();
                    targetMetadata.set(P, metadataMap);
                    if (!registry.setProvider(O, P, provider)) {
                        targetMetadata.delete(P);
                        if (createdTargetMetadata) {
                            metadata.delete(O);
                        }
                        throw new Error("Wrong provider for target.");
                    }
                }
                return metadataMap;
            }
            // 3.1.2.1 OrdinaryHasOwnMetadata(MetadataKey, O, P)
            // https://rbuckton.github.io/reflect-metadata/#ordinaryhasownmetadata
            function OrdinaryHasOwnMetadata(MetadataKey, O, P) {
                var metadataMap = GetOrCreateMetadataMap(O, P, /*Create*/ false);
                if (IsUndefined(metadataMap))
                    return false;
                return ToBoolean(metadataMap.has(MetadataKey));
            }
            // 3.1.4.1 OrdinaryGetOwnMetadata(MetadataKey, O, P)
            // https://rbuckton.github.io/reflect-metadata/#ordinarygetownmetadata
            function OrdinaryGetOwnMetadata(MetadataKey, O, P) {
                var metadataMap = GetOrCreateMetadataMap(O, P, /*Create*/ false);
                if (IsUndefined(metadataMap))
                    return undefined;
                return metadataMap.get(MetadataKey);
            }
            // 3.1.5.1 OrdinaryDefineOwnMetadata(MetadataKey, MetadataValue, O, P)
            // https://rbuckton.github.io/reflect-metadata/#ordinarydefineownmetadata
            function OrdinaryDefineOwnMetadata(MetadataKey, MetadataValue, O, P) {
                var metadataMap = GetOrCreateMetadataMap(O, P, /*Create*/ true);
                metadataMap.set(MetadataKey, MetadataValue);
            }
            // 3.1.7.1 OrdinaryOwnMetadataKeys(O, P)
            // https://rbuckton.github.io/reflect-metadata/#ordinaryownmetadatakeys
            function OrdinaryOwnMetadataKeys(O, P) {
                var keys = [];
                var metadataMap = GetOrCreateMetadataMap(O, P, /*Create*/ false);
                if (IsUndefined(metadataMap))
                    return keys;
                var keysObj = metadataMap.keys();
                var iterator = GetIterator(keysObj);
                var k = 0;
                while (true) {
                    var next = IteratorStep(iterator);
                    if (!next) {
                        keys.length = k;
                        return keys;
                    }
                    var nextValue = IteratorValue(next);
                    try {
                        keys[k] = nextValue;
                    }
                    catch (e) {
                        try {
                            IteratorClose(iterator);
                        }
                        finally {
                            throw e;
                        }
                    }
                    k++;
                }
            }
            function OrdinaryDeleteMetadata(MetadataKey, O, P) {
                var metadataMap = GetOrCreateMetadataMap(O, P, /*Create*/ false);
                if (IsUndefined(metadataMap))
                    return false;
                if (!metadataMap.delete(MetadataKey))
                    return false;
                if (metadataMap.size === 0) {
                    var targetMetadata = metadata.get(O);
                    if (!IsUndefined(targetMetadata)) {
                        targetMetadata.delete(P);
                        if (targetMetadata.size === 0) {
                            metadata.delete(targetMetadata);
                        }
                    }
                }
                return true;
            }
        }
        function CreateFallbackProvider(reflect) {
            var defineMetadata = reflect.defineMetadata, hasOwnMetadata = reflect.hasOwnMetadata, getOwnMetadata = reflect.getOwnMetadata, getOwnMetadataKeys = reflect.getOwnMetadataKeys, deleteMetadata = reflect.deleteMetadata;
            var metadataOwner = new _WeakMap();
            var provider = {
                isProviderFor: function (O, P) {
                    var metadataPropertySet = metadataOwner.get(O);
                    if (!IsUndefined(metadataPropertySet) && metadataPropertySet.has(P)) {
                        return true;
                    }
                    if (getOwnMetadataKeys(O, P).length) {
                        if (IsUndefined(metadataPropertySet)) {
                            metadataPropertySet = new _Set();
                            metadataOwner.set(O, metadataPropertySet);
                        }
                        metadataPropertySet.add(P);
                        return true;
                    }
                    return false;
                },
                OrdinaryDefineOwnMetadata: defineMetadata,
                OrdinaryHasOwnMetadata: hasOwnMetadata,
                OrdinaryGetOwnMetadata: getOwnMetadata,
                OrdinaryOwnMetadataKeys: getOwnMetadataKeys,
                OrdinaryDeleteMetadata: deleteMetadata,
            };
            return provider;
        }
        /**
         * Gets the metadata provider for an object. If the object has no metadata provider and this is for a create operation,
         * then this module's metadata provider is assigned to the object.
         */
        function GetMetadataProvider(O, P, Create) {
            var registeredProvider = metadataRegistry.getProvider(O, P);
            if (!IsUndefined(registeredProvider)) {
                return registeredProvider;
            }
            if (Create) {
                if (metadataRegistry.setProvider(O, P, metadataProvider)) {
                    return metadataProvider;
                }
                throw new Error("Illegal state.");
            }
            return undefined;
        }
        // naive Map shim
        function CreateMapPolyfill() {
            var cacheSentinel = {};
            var arraySentinel = [];
            var MapIterator = /** @class */ (function () {
                function MapIterator(keys, values, selector) {
                    this._index = 0;
                    this._keys = keys;
                    this._values = values;
                    this._selector = selector;
                }
                MapIterator.prototype["@@iterator"] = function () { return this; };
                MapIterator.prototype[iteratorSymbol] = function () { return this; };
                MapIterator.prototype.next = function () {
                    var index = this._index;
                    if (index >= 0 && index < this._keys.length) {
                        var result = this._selector(this._keys[index], this._values[index]);
                        if (index + 1 >= this._keys.length) {
                            this._index = -1;
                            this._keys = arraySentinel;
                            this._values = arraySentinel;
                        }
                        else {
                            this._index++;
                        }
                        return { value: result, done: false };
                    }
                    return { value: undefined, done: true };
                };
                MapIterator.prototype.throw = function (error) {
                    if (this._index >= 0) {
                        this._index = -1;
                        this._keys = arraySentinel;
                        this._values = arraySentinel;
                    }
                    throw error;
                };
                MapIterator.prototype.return = function (value) {
                    if (this._index >= 0) {
                        this._index = -1;
                        this._keys = arraySentinel;
                        this._values = arraySentinel;
                    }
                    return { value: value, done: true };
                };
                return MapIterator;
            }());
            var Map = /** @class */ (function () {
                function Map() {
                    this._keys = [];
                    this._values = [];
                    this._cacheKey = cacheSentinel;
                    this._cacheIndex = -2;
                }
                Object.defineProperty(Map.prototype, "size", {
                    get: function () { return this._keys.length; },
                    enumerable: true,
                    configurable: true
                });
                Map.prototype.has = function (key) { return this._find(key, /*insert*/ false) >= 0; };
                Map.prototype.get = function (key) {
                    var index = this._find(key, /*insert*/ false);
                    return index >= 0 ? this._values[index] : undefined;
                };
                Map.prototype.set = function (key, value) {
                    var index = this._find(key, /*insert*/ true);
                    this._values[index] = value;
                    return this;
                };
                Map.prototype.delete = function (key) {
                    var index = this._find(key, /*insert*/ false);
                    if (index >= 0) {
                        var size = this._keys.length;
                        for (var i = index + 1; i < size; i++) {
                            this._keys[i - 1] = this._keys[i];
                            this._values[i - 1] = this._values[i];
                        }
                        this._keys.length--;
                        this._values.length--;
                        if (SameValueZero(key, this._cacheKey)) {
                            this._cacheKey = cacheSentinel;
                            this._cacheIndex = -2;
                        }
                        return true;
                    }
                    return false;
                };
                Map.prototype.clear = function () {
                    this._keys.length = 0;
                    this._values.length = 0;
                    this._cacheKey = cacheSentinel;
                    this._cacheIndex = -2;
                };
                Map.prototype.keys = function () { return new MapIterator(this._keys, this._values, getKey); };
                Map.prototype.values = function () { return new MapIterator(this._keys, this._values, getValue); };
                Map.prototype.entries = function () { return new MapIterator(this._keys, this._values, getEntry); };
                Map.prototype["@@iterator"] = function () { return this.entries(); };
                Map.prototype[iteratorSymbol] = function () { return this.entries(); };
                Map.prototype._find = function (key, insert) {
                    if (!SameValueZero(this._cacheKey, key)) {
                        this._cacheIndex = -1;
                        for (var i = 0; i < this._keys.length; i++) {
                            if (SameValueZero(this._keys[i], key)) {
                                this._cacheIndex = i;
                                break;
                            }
                        }
                    }
                    if (this._cacheIndex < 0 && insert) {
                        this._cacheIndex = this._keys.length;
                        this._keys.push(key);
                        this._values.push(undefined);
                    }
                    return this._cacheIndex;
                };
                return Map;
            }());
            return Map;
            function getKey(key, _) {
                return key;
            }
            function getValue(_, value) {
                return value;
            }
            function getEntry(key, value) {
                return [key, value];
            }
        }
        // naive Set shim
        function CreateSetPolyfill() {
            var Set = /** @class */ (function () {
                function Set() {
                    this._map = new _Map();
                }
                Object.defineProperty(Set.prototype, "size", {
                    get: function () { return this._map.size; },
                    enumerable: true,
                    configurable: true
                });
                Set.prototype.has = function (value) { return this._map.has(value); };
                Set.prototype.add = function (value) { return this._map.set(value, value), this; };
                Set.prototype.delete = function (value) { return this._map.delete(value); };
                Set.prototype.clear = function () { this._map.clear(); };
                Set.prototype.keys = function () { return this._map.keys(); };
                Set.prototype.values = function () { return this._map.keys(); };
                Set.prototype.entries = function () { return this._map.entries(); };
                Set.prototype["@@iterator"] = function () { return this.keys(); };
                Set.prototype[iteratorSymbol] = function () { return this.keys(); };
                return Set;
            }());
            return Set;
        }
        // naive WeakMap shim
        function CreateWeakMapPolyfill() {
            var UUID_SIZE = 16;
            var keys = HashMap.create();
            var rootKey = CreateUniqueKey();
            return /** @class */ (function () {
                function WeakMap() {
                    this._key = CreateUniqueKey();
                }
                WeakMap.prototype.has = function (target) {
                    var table = GetOrCreateWeakMapTable(target, /*create*/ false);
                    return table !== undefined ? HashMap.has(table, this._key) : false;
                };
                WeakMap.prototype.get = function (target) {
                    var table = GetOrCreateWeakMapTable(target, /*create*/ false);
                    return table !== undefined ? HashMap.get(table, this._key) : undefined;
                };
                WeakMap.prototype.set = function (target, value) {
                    var table = GetOrCreateWeakMapTable(target, /*create*/ true);
                    table[this._key] = value;
                    return this;
                };
                WeakMap.prototype.delete = function (target) {
                    var table = GetOrCreateWeakMapTable(target, /*create*/ false);
                    return table !== undefined ? delete table[this._key] : false;
                };
                WeakMap.prototype.clear = function () {
                    // NOTE: not a real clear, just makes the previous data unreachable
                    this._key = CreateUniqueKey();
                };
                return WeakMap;
            }());
            function CreateUniqueKey() {
                var key;
                do
                    key = "@@WeakMap@@" + CreateUUID();
                while (HashMap.has(keys, key));
                keys[key] = true;
                return key;
            }
            function GetOrCreateWeakMapTable(target, create) {
                if (!hasOwn.call(target, rootKey)) {
                    if (!create)
                        return undefined;
                    Object.defineProperty(target, rootKey, { value: HashMap.create() });
                }
                return target[rootKey];
            }
            function FillRandomBytes(buffer, size) {
                for (var i = 0; i < size; ++i)
                    buffer[i] = Math.random() * 0xff | 0;
                return buffer;
            }
            function GenRandomBytes(size) {
                if (typeof Uint8Array === "function") {
                    var array = new Uint8Array(size);
                    if (typeof crypto !== "undefined") {
                        crypto.getRandomValues(array);
                    }
                    else if (typeof msCrypto !== "undefined") {
                        msCrypto.getRandomValues(array);
                    }
                    else {
                        FillRandomBytes(array, size);
                    }
                    return array;
                }
                return FillRandomBytes(new Array(size), size);
            }
            function CreateUUID() {
                var data = GenRandomBytes(UUID_SIZE);
                // mark as random - RFC 4122 § 4.4
                data[6] = data[6] & 0x4f | 0x40;
                data[8] = data[8] & 0xbf | 0x80;
                var result = "";
                for (var offset = 0; offset < UUID_SIZE; ++offset) {
                    var byte = data[offset];
                    if (offset === 4 || offset === 6 || offset === 8)
                        result += "-";
                    if (byte < 16)
                        result += "0";
                    result += byte.toString(16).toLowerCase();
                }
                return result;
            }
        }
        // uses a heuristic used by v8 and chakra to force an object into dictionary mode.
        function MakeDictionary(obj) {
            obj.__ = undefined;
            delete obj.__;
            return obj;
        }
    });
})(Reflect || (Reflect = {}));


/***/ }),

/***/ 38146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z$: () => (/* binding */ AuthorityKeyIdentifierExtension),
  WA: () => (/* binding */ BasicConstraintsExtension),
  CD: () => (/* binding */ build_ExtendedKeyUsage),
  j6: () => (/* binding */ ExtendedKeyUsageExtension),
  Ob: () => (/* binding */ build_KeyUsageFlags),
  hy: () => (/* binding */ KeyUsagesExtension),
  Wx: () => (/* binding */ SubjectAlternativeNameExtension),
  QE: () => (/* binding */ SubjectKeyIdentifierExtension),
  Jy: () => (/* binding */ X509CertificateGenerator)
});

// UNUSED EXPORTS: AlgorithmProvider, AsnData, AsnDefaultSignatureFormatter, AsnEcSignatureFormatter, Attribute, AttributeFactory, AuthorityInfoAccessExtension, CRLDistributionPointsExtension, CertificatePolicyExtension, ChallengePasswordAttribute, CryptoProvider, DN, DNS, DefaultAlgorithmSerializer, EMAIL, EcAlgorithm, EdAlgorithm, Extension, ExtensionFactory, ExtensionsAttribute, GUID, GeneralName, GeneralNames, IP, IssuerAlternativeNameExtension, MlDsaAlgorithm, Name, NameIdentifier, OidSerializer, PemConverter, PemData, Pkcs10CertificateRequest, Pkcs10CertificateRequestGenerator, PublicKey, REGISTERED_ID, RsaAlgorithm, ShaAlgorithm, SlhDsaAlgorithm, TextConverter, TextObject, UPN, URL, X509Certificate, X509Certificates, X509ChainBuildError, X509ChainBuilder, X509Crl, X509CrlEntry, X509CrlGenerator, X509CrlReason, cryptoProvider, diAlgorithm, diAlgorithmProvider, diAsnSignatureFormatter, idEd25519, idEd448, idX25519, idX448

// NAMESPACE OBJECT: ./node_modules/asn1js/build/index.js
var build_namespaceObject = {};
__webpack_require__.r(build_namespaceObject);
__webpack_require__.d(build_namespaceObject, {
  Any: () => (Any),
  BaseBlock: () => (BaseBlock),
  BaseStringBlock: () => (BaseStringBlock),
  BitString: () => (BitString),
  BmpString: () => (BmpString),
  Boolean: () => (build_Boolean),
  CharacterString: () => (CharacterString),
  Choice: () => (Choice),
  Constructed: () => (Constructed),
  DATE: () => (DATE),
  DEFAULT_MAX_CONTENT_LENGTH: () => (DEFAULT_MAX_CONTENT_LENGTH),
  DEFAULT_MAX_DEPTH: () => (DEFAULT_MAX_DEPTH),
  DEFAULT_MAX_NODES: () => (DEFAULT_MAX_NODES),
  DateTime: () => (DateTime),
  Duration: () => (Duration),
  EndOfContent: () => (EndOfContent),
  Enumerated: () => (Enumerated),
  GeneralString: () => (GeneralString),
  GeneralizedTime: () => (GeneralizedTime),
  GraphicString: () => (GraphicString),
  HexBlock: () => (HexBlock),
  IA5String: () => (IA5String),
  Integer: () => (Integer),
  Null: () => (Null),
  NumericString: () => (NumericString),
  ObjectIdentifier: () => (ObjectIdentifier),
  OctetString: () => (build_OctetString),
  Primitive: () => (Primitive),
  PrintableString: () => (PrintableString),
  RawData: () => (RawData),
  RelativeObjectIdentifier: () => (RelativeObjectIdentifier),
  Repeated: () => (Repeated),
  Sequence: () => (Sequence),
  Set: () => (build_Set),
  TIME: () => (TIME),
  TeletexString: () => (TeletexString),
  TimeOfDay: () => (TimeOfDay),
  UTCTime: () => (UTCTime),
  UniversalString: () => (UniversalString),
  Utf8String: () => (Utf8String),
  ValueBlock: () => (ValueBlock),
  VideotexString: () => (VideotexString),
  ViewWriter: () => (ViewWriter),
  VisibleString: () => (VisibleString),
  compareSchema: () => (compareSchema),
  der: () => (der),
  fromBER: () => (fromBER),
  fromDER: () => (fromDER),
  verifySchema: () => (verifySchema)
});

;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/bytes/buffer-source.js
// src/bytes/buffer-source.ts
const ARRAY_BUFFER_TAG = "[object ArrayBuffer]";
const SHARED_ARRAY_BUFFER_TAG = "[object SharedArrayBuffer]";
function tagOf(value) {
	return Object.prototype.toString.call(value);
}
function isDataViewConstructor(type) {
	return type === DataView || type.prototype instanceof DataView;
}
function bytesPerElement(type) {
	if (isDataViewConstructor(type)) return 1;
	return type.BYTES_PER_ELEMENT ?? 1;
}
function isArrayBufferViewLike(value) {
	if (ArrayBuffer.isView(value)) return true;
	if (!value || typeof value !== "object") return false;
	const view = value;
	return typeof view.byteOffset === "number" && typeof view.byteLength === "number" && isArrayBufferLike(view.buffer);
}
function copyBytes(data) {
	const view = toUint8Array(data);
	const copy = new Uint8Array(view.byteLength);
	copy.set(view);
	return copy;
}
function isArrayBuffer(value) {
	return tagOf(value) === ARRAY_BUFFER_TAG;
}
function isSharedArrayBuffer(value) {
	return typeof SharedArrayBuffer !== "undefined" && tagOf(value) === SHARED_ARRAY_BUFFER_TAG;
}
function isArrayBufferLike(value) {
	return isArrayBuffer(value) || isSharedArrayBuffer(value);
}
function isArrayBufferView(value) {
	return isArrayBufferViewLike(value);
}
function isBufferSource(value) {
	return isArrayBufferLike(value) || isArrayBufferView(value);
}
function assertBufferSource(value) {
	if (!isBufferSource(value)) throw new TypeError("Expected ArrayBuffer, SharedArrayBuffer, or ArrayBufferView");
}
function toUint8Array(data) {
	assertBufferSource(data);
	if (isArrayBufferLike(data)) return new Uint8Array(data);
	return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}
function toUint8ArrayCopy(data) {
	return copyBytes(data);
}
function toArrayBuffer(data) {
	assertBufferSource(data);
	if (isArrayBuffer(data)) return data;
	const buffer = new ArrayBuffer(data.byteLength);
	new Uint8Array(buffer).set(toUint8Array(data));
	return buffer;
}
function toArrayBufferLike(data) {
	assertBufferSource(data);
	if (isArrayBufferLike(data)) return data;
	if (data.byteOffset === 0 && data.byteLength === data.buffer.byteLength) return data.buffer;
	return copyBytes(data).buffer;
}
function toView(data, type) {
	assertBufferSource(data);
	if (ArrayBuffer.isView(data) && data.constructor === type) return data;
	const view = toUint8Array(data);
	const elementSize = bytesPerElement(type);
	if (view.byteOffset % elementSize !== 0 || view.byteLength % elementSize !== 0) throw new RangeError(`Cannot create ${type.name} over unaligned byte range`);
	if (isDataViewConstructor(type)) return new type(view.buffer, view.byteOffset, view.byteLength);
	return new type(view.buffer, view.byteOffset, view.byteLength / elementSize);
}
function toViewCopy(data, type) {
	return toView(toUint8ArrayCopy(data), type);
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/hex.js

// src/encoding/hex.ts
const CHUNK_SIZE = 8192;
const LOWER_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const UPPER_PAIRS = LOWER_PAIRS.map((pair) => pair.toUpperCase());
const HEX_VALUES = (/* @__PURE__ */ new Int8Array(128)).fill(-1);
for (let value = 0; value < 16; value++) {
	const digit = value.toString(16);
	HEX_VALUES[digit.charCodeAt(0)] = value;
	HEX_VALUES[digit.toUpperCase().charCodeAt(0)] = value;
}
const COMMON_SEPARATORS = [
	" ",
	"	",
	"\n",
	"\r",
	":",
	"-",
	"."
];
function resolveSeparators(options) {
	if (options.separators === "none") return [];
	if (!options.separators || options.separators === "common") return COMMON_SEPARATORS;
	const separators = [...options.separators].sort((left, right) => right.length - left.length);
	for (const separator of separators) if (!separator) throw new TypeError("Hex separators must be non-empty strings");
	return separators;
}
function matchSeparator(text, index, separators) {
	for (const separator of separators) if (text.startsWith(separator, index)) return separator;
}
function detectCase(text) {
	const hasUpper = /[A-F]/.test(text);
	const hasLower = /[a-f]/.test(text);
	return hasUpper && !hasLower ? "upper" : "lower";
}
function detectLineSeparator(text) {
	const match = /\r\n|\n/.exec(text);
	if (!match) return;
	return match[0] === "\r\n" ? "\r\n" : "\n";
}
function compactForDetection(text) {
	return text.replace(/[^0-9a-f]/gi, "");
}
function detectGroup(text) {
	let firstLength = 0;
	let lastLength = 0;
	let separator = "";
	let count = 0;
	for (const [run] of text.matchAll(/[0-9A-Fa-f]+|[^0-9A-Fa-f]+/g)) {
		if (count % 2 === 0) {
			if (lastLength !== firstLength || run.length % 2 !== 0) return;
			firstLength ||= run.length;
			lastLength = run.length;
		} else {
			separator ||= run;
			if (run !== separator) return;
		}
		count++;
	}
	return count >= 3 && lastLength <= firstLength ? {
		size: firstLength / 2,
		separator
	} : void 0;
}
function detectFormat(text) {
	const trimmed = text.trim();
	const prefix = /^0x/i.test(trimmed) ? "0x" : "";
	const body = prefix ? trimmed.slice(2) : trimmed;
	const lineSeparator = detectLineSeparator(body);
	const lines = body.split(/\r\n|\n/).filter((line) => line.length > 0);
	const group = detectGroup(lines[0]?.trim() ?? "");
	const format = {
		case: detectCase(trimmed),
		prefix
	};
	if (group) format.group = group;
	if (lineSeparator && lines.length > 1) {
		const firstLineBytes = compactForDetection(lines[0] ?? "").length / 2;
		if (firstLineBytes > 0 && lines.slice(0, -1).every((line) => compactForDetection(line).length / 2 === firstLineBytes)) format.line = {
			bytesPerLine: firstLineBytes,
			separator: lineSeparator
		};
	}
	return format;
}
function isHexDigit(code) {
	return code < HEX_VALUES.length && (HEX_VALUES[code] ?? -1) >= 0;
}
function removeSeparators(text, firstNonDigit, separators, strict) {
	const chunks = [];
	const digits = [];
	let runStart = 0;
	for (let index = firstNonDigit; index < text.length;) {
		if (isHexDigit(text.charCodeAt(index))) {
			digits.push(text[index]);
			if (digits.length === CHUNK_SIZE) {
				chunks.push(digits.join(""));
				digits.length = 0;
			}
			index++;
			continue;
		}
		const separator = matchSeparator(text, index, separators);
		if (!separator) throw new TypeError("Input is not valid hexadecimal text");
		if (strict && index === runStart) throw new TypeError("Hexadecimal text contains misplaced separators");
		index += separator.length;
		runStart = index;
	}
	if (strict && runStart === text.length) throw new TypeError("Hexadecimal text must not end with a separator");
	chunks.push(digits.join(""));
	return text.slice(0, firstNonDigit) + chunks.join("");
}
function validateText(text, options) {
	const allowPrefix = options.allowPrefix ?? true;
	const separators = resolveSeparators(options);
	let working = text.trim();
	if (/^0x/i.test(working)) {
		if (!allowPrefix) throw new TypeError("Hexadecimal text must not include a 0x prefix");
		working = working.slice(2);
	}
	for (let index = 0; index < working.length; index++) if (!isHexDigit(working.charCodeAt(index))) {
		working = removeSeparators(working, index, separators, options.strict ?? false);
		break;
	}
	if (working.length % 2 !== 0) {
		if (!options.allowOddLength) throw new TypeError("Hexadecimal text must contain an even number of characters");
		working = `0${working}`;
	}
	return working;
}
function normalize(text, options = {}) {
	return validateText(text, options).toLowerCase();
}
function is(text, options = {}) {
	if (typeof text !== "string") return false;
	try {
		validateText(text, options);
		return true;
	} catch {
		return false;
	}
}
function encode(data, options = {}) {
	const bytes = toUint8Array(data);
	const { line, group } = options;
	if (line && (!Number.isInteger(line.bytesPerLine) || line.bytesPerLine < 1)) throw new RangeError("Hex bytesPerLine must be a positive integer");
	if (group && (!line || bytes.length > 0) && (!Number.isInteger(group.size) || group.size < 1)) throw new RangeError("Hex group size must be a positive integer");
	const pairs = options.case === "upper" ? UPPER_PAIRS : LOWER_PAIRS;
	const chunks = [];
	const chunk = [];
	let lineStart = 0;
	for (let index = 0; index < bytes.length; index++) {
		const column = index - lineStart;
		if (line && column === line.bytesPerLine) {
			chunk.push(line.separator ?? "\n");
			lineStart = index;
		} else if (group && column > 0 && column % group.size === 0) chunk.push(group.separator);
		chunk.push(pairs[bytes[index]]);
		if (chunk.length >= CHUNK_SIZE) {
			chunks.push(chunk.join(""));
			chunk.length = 0;
		}
	}
	chunks.push(chunk.join(""));
	return `${options.prefix ?? ""}${chunks.join("")}`;
}
function decodeDigits(digits) {
	const result = new Uint8Array(digits.length / 2);
	for (let i = 0; i < result.length; i++) {
		const high = HEX_VALUES[digits.charCodeAt(i * 2)];
		const low = HEX_VALUES[digits.charCodeAt(i * 2 + 1)];
		result[i] = high << 4 | low;
	}
	return result;
}
function decode(text, options = {}) {
	return decodeDigits(validateText(text, options));
}
function parse(text, options = {}) {
	const normalized = normalize(text, options);
	return {
		bytes: decodeDigits(normalized),
		format: detectFormat(text),
		normalized
	};
}
function format(data, value) {
	return encode(data, value);
}
const formats = {
	compact: Object.freeze({}),
	upper: Object.freeze({ case: "upper" }),
	colon: Object.freeze({ group: {
		size: 1,
		separator: ":"
	} }),
	colonUpper: Object.freeze({
		case: "upper",
		group: {
			size: 1,
			separator: ":"
		}
	}),
	groupsOf4: Object.freeze({ group: {
		size: 4,
		separator: " "
	} }),
	prefixed: Object.freeze({ prefix: "0x" })
};
const hex = {
	encode,
	decode,
	format,
	formats,
	is,
	normalize,
	parse
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/integer/uint.js

// src/integer/uint.ts
function resolveBits(bitsPerByte = 8) {
	if (!Number.isInteger(bitsPerByte) || bitsPerByte < 1 || bitsPerByte > 8) throw new RangeError("bitsPerByte must be an integer from 1 to 8");
	return bitsPerByte;
}
function allocateDigits(size, length = size) {
	if (!Number.isInteger(length) || length < 0) throw new RangeError("length must be a non-negative integer");
	if (size > length) throw new RangeError(`Value does not fit into ${length} byte(s)`);
	return new Uint8Array(length);
}
const CHUNK_BITS = 24;
const CHUNK_HEX_DIGITS = CHUNK_BITS / 4;
function encodeBigInt(value, bits, length) {
	const hex = value.toString(16);
	let offset = hex.length % CHUNK_HEX_DIGITS || CHUNK_HEX_DIGITS;
	let accumulator = Number.parseInt(hex.slice(0, offset), 16);
	const remainingBits = (hex.length - offset) * 4;
	const bitLength = 32 - Math.clz32(accumulator) + remainingBits;
	const size = Math.max(1, Math.ceil(bitLength / bits));
	const result = allocateDigits(size, length);
	const mask = (1 << bits) - 1;
	let available = size * bits - remainingBits;
	for (let i = result.length - size; i < result.length; i++) {
		if (available < bits) {
			const chunk = Number.parseInt(hex.slice(offset, offset + CHUNK_HEX_DIGITS), 16);
			offset += CHUNK_HEX_DIGITS;
			accumulator = accumulator << CHUNK_BITS | chunk;
			available += CHUNK_BITS;
		}
		available -= bits;
		result[i] = accumulator >>> available & mask;
		accumulator &= (1 << available) - 1;
	}
	return result;
}
function uint_encode(value, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	if (typeof value === "bigint") {
		if (value < 0n) throw new RangeError("Unsigned integer must not be negative");
		return encodeBigInt(value, bits, options.length);
	}
	if (!Number.isSafeInteger(value) || value < 0) throw new RangeError("Unsigned integer must be a non-negative safe integer; use bigint for larger values");
	const digits = [];
	const radix = 2 ** bits;
	do {
		digits.push(value % radix);
		value = Math.floor(value / radix);
	} while (value > 0);
	const result = allocateDigits(digits.length, options.length);
	result.set(digits.reverse(), result.length - digits.length);
	return result;
}
function invalidDigitError(digit, bits) {
	return /* @__PURE__ */ new RangeError(`Byte 0x${digit.toString(16)} exceeds ${bits} bits`);
}
function decodeBigInt(data, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	const bytes = toUint8Array(data);
	let start = 0;
	while (start < bytes.length && bytes[start] === 0) start++;
	const bitLength = (bytes.length - start) * bits;
	if (bitLength <= 53) return BigInt(decodeNumber(bytes, bits, start));
	const radix = 1 << bits;
	const chunks = [];
	let available = (CHUNK_BITS - bitLength % CHUNK_BITS) % CHUNK_BITS;
	let accumulator = 0;
	for (let i = start; i < bytes.length; i++) {
		const digit = bytes[i];
		if (digit >= radix) throw invalidDigitError(digit, bits);
		accumulator = accumulator << bits | digit;
		available += bits;
		if (available >= CHUNK_BITS) {
			available -= CHUNK_BITS;
			chunks.push((accumulator >>> available).toString(16).padStart(CHUNK_HEX_DIGITS, "0"));
			accumulator &= (1 << available) - 1;
		}
	}
	return BigInt(`0x${chunks.join("")}`);
}
function decodeNumber(bytes, bits, start) {
	const radix = 2 ** bits;
	let result = 0;
	for (let i = start; i < bytes.length; i++) {
		const digit = bytes[i];
		if (digit >= radix) throw invalidDigitError(digit, bits);
		if (result > (Number.MAX_SAFE_INTEGER - digit) / radix) throw new RangeError("Value exceeds Number.MAX_SAFE_INTEGER; use decodeBigInt instead");
		result = result * radix + digit;
	}
	return result;
}
function uint_decode(data, options = {}) {
	const bits = resolveBits(options.bitsPerByte);
	return decodeNumber(toUint8Array(data), bits, 0);
}
const uint = {
	encode: uint_encode,
	decode: uint_decode,
	decodeBigInt
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/bytes/equal.js

// src/bytes/equal.ts
function equal_equal(a, b, options = {}) {
	const left = toUint8Array(a);
	const right = toUint8Array(b);
	if (!options.constantTime && left.byteLength !== right.byteLength) return false;
	const length = Math.max(left.byteLength, right.byteLength);
	let diff = left.byteLength ^ right.byteLength;
	for (let i = 0; i < length; i++) diff |= (left[i] ?? 0) ^ (right[i] ?? 0);
	return diff === 0;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/integer/int.js


// src/integer/int.ts
function toBigInt(value) {
	if (typeof value === "bigint") return value;
	if (!Number.isSafeInteger(value)) throw new RangeError("Integer must be a safe integer; use bigint for larger values");
	return BigInt(value);
}
function int_encode(value, options = {}) {
	const integer = toBigInt(value);
	const negative = integer < 0n;
	let bytes = uint_encode(negative ? ~integer : integer);
	const size = bytes.length + (bytes[0] >>> 7);
	const length = options.length ?? size;
	if (!Number.isInteger(length) || length < 1) throw new RangeError("length must be a positive integer");
	if (size > length) throw new RangeError(`Value does not fit into ${length} byte(s)`);
	if (length > bytes.length) {
		const padded = new Uint8Array(length);
		padded.set(bytes, length - bytes.length);
		bytes = padded;
	}
	if (negative) for (let i = 0; i < bytes.length; i++) bytes[i] ^= 255;
	return bytes;
}
function int_decodeBigInt(data) {
	const bytes = toUint8Array(data);
	if (!bytes.byteLength) throw new RangeError("Two's complement input must not be empty");
	const unsigned = decodeBigInt(bytes);
	return bytes[0] & 128 ? unsigned - (1n << BigInt(bytes.byteLength * 8)) : unsigned;
}
function int_decode(data) {
	const value = int_decodeBigInt(data);
	if (value > BigInt(Number.MAX_SAFE_INTEGER) || value < BigInt(Number.MIN_SAFE_INTEGER)) throw new RangeError("Value is outside the safe integer range; use decodeBigInt instead");
	return Number(value);
}
function isMinimal(data) {
	const bytes = toUint8Array(data);
	if (bytes.byteLength < 2) return bytes.byteLength === 1;
	const redundantZero = bytes[0] === 0 && (bytes[1] & 128) === 0;
	const redundantOnes = bytes[0] === 255 && (bytes[1] & 128) !== 0;
	return !redundantZero && !redundantOnes;
}
const int_int = {
	encode: int_encode,
	decode: int_decode,
	decodeBigInt: int_decodeBigInt,
	isMinimal
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/binary.js

// src/encoding/binary.ts
const binary_CHUNK_SIZE = 8192;
function binary_encode(data) {
	const bytes = toUint8Array(data);
	if (bytes.length <= binary_CHUNK_SIZE) return Reflect.apply(String.fromCharCode, null, bytes);
	const chunks = [];
	for (let offset = 0; offset < bytes.length; offset += binary_CHUNK_SIZE) chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(offset, offset + binary_CHUNK_SIZE)));
	return chunks.join("");
}
function binary_decode(text) {
	const result = new Uint8Array(text.length);
	for (let i = 0; i < text.length; i++) result[i] = text.charCodeAt(i) & 255;
	return result;
}
function binary_is(text) {
	return typeof text === "string";
}
const binary = {
	encode: binary_encode,
	decode: binary_decode,
	is: binary_is
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/utf8.js

// src/encoding/utf8.ts
function utf8_encode(text) {
	return new TextEncoder().encode(text);
}
function utf8_decode(data) {
	return new TextDecoder("utf-8", { fatal: false }).decode(toUint8Array(data));
}
const utf8 = {
	encode: utf8_encode,
	decode: utf8_decode
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/utf16.js

// src/encoding/utf16.ts
const CHUNK_BYTES = 16384;
function utf16_encode(text, options = {}) {
	const result = new ArrayBuffer(text.length * 2);
	const view = new DataView(result);
	for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), options.littleEndian ?? false);
	return new Uint8Array(result);
}
function decodeChunk(view, start, end, littleEndian, units) {
	let count = 0;
	for (let offset = start; offset < end; offset += 2) units[count++] = view.getUint16(offset, littleEndian);
	units.length = count;
	return Reflect.apply(String.fromCharCode, null, units);
}
function utf16_decode(data, options = {}) {
	const bytes = toUint8Array(data);
	const byteLength = bytes.byteLength;
	if (byteLength === 0) return "";
	const view = new DataView(bytes.buffer, bytes.byteOffset, byteLength);
	if (byteLength % 2 !== 0) view.getUint16(byteLength - 1);
	const littleEndian = options.littleEndian ?? false;
	const units = [];
	if (byteLength <= CHUNK_BYTES) return decodeChunk(view, 0, byteLength, littleEndian, units);
	const chunks = [];
	for (let start = 0; start < byteLength; start += CHUNK_BYTES) {
		const end = Math.min(start + CHUNK_BYTES, byteLength);
		chunks.push(decodeChunk(view, start, end, littleEndian, units));
	}
	return chunks.join("");
}
const utf16 = {
	encode: utf16_encode,
	decode: utf16_decode
};


;// CONCATENATED MODULE: ./node_modules/asn1js/build/index.js
/*!
 * Copyright (c) 2014, GMO GlobalSign
 * Copyright (c) 2015-2022, Peculiar Ventures
 * All rights reserved.
 * 
 * Author 2014-2019, Yury Strozhevsky
 * 
 * Redistribution and use in source and binary forms, with or without modification,
 * are permitted provided that the following conditions are met:
 * 
 * * Redistributions of source code must retain the above copyright notice, this
 *   list of conditions and the following disclaimer.
 * 
 * * Redistributions in binary form must reproduce the above copyright notice, this
 *   list of conditions and the following disclaimer in the documentation and/or
 *   other materials provided with the distribution.
 * 
 * * Neither the name of the copyright holder nor the names of its
 *   contributors may be used to endorse or promote products derived from
 *   this software without specific prior written permission.
 * 
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE FOR
 * ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES
 * (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES;
 * LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON
 * ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
 * (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
 * SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 * 
 */

//#region src/internals/utils.ts
function concat(buffers) {
	let outputLength = 0;
	let prevLength = 0;
	for (let i = 0; i < buffers.length; i++) {
		const buffer = buffers[i];
		outputLength += buffer.byteLength;
	}
	const retView = new Uint8Array(outputLength);
	for (let i = 0; i < buffers.length; i++) {
		const buffer = buffers[i];
		retView.set(buffer instanceof Uint8Array ? buffer : new Uint8Array(buffer), prevLength);
		prevLength += buffer.byteLength;
	}
	return retView.buffer;
}
function checkBufferParams(baseBlock, inputBuffer, inputOffset, inputLength) {
	if (!(inputBuffer instanceof Uint8Array)) {
		baseBlock.error = "Wrong parameter: inputBuffer must be 'Uint8Array'";
		return false;
	}
	if (!inputBuffer.byteLength) {
		baseBlock.error = "Wrong parameter: inputBuffer has zero length";
		return false;
	}
	if (inputOffset < 0) {
		baseBlock.error = "Wrong parameter: inputOffset less than zero";
		return false;
	}
	if (inputLength < 0) {
		baseBlock.error = "Wrong parameter: inputLength less than zero";
		return false;
	}
	if (inputBuffer.byteLength - inputOffset - inputLength < 0) {
		baseBlock.error = "End of input reached before message was fully decoded (inconsistent offset and length values)";
		return false;
	}
	return true;
}
//#endregion
//#region src/ViewWriter.ts
var ViewWriter = class {
	constructor() {
		this.items = [];
	}
	write(buf) {
		this.items.push(buf instanceof ArrayBuffer ? buf : concat([buf]));
	}
	final() {
		return concat(this.items);
	}
};
const ORIGINAL_VIEW_WRITER_WRITE = ViewWriter.prototype.write;
const ORIGINAL_VIEW_WRITER_FINAL = ViewWriter.prototype.final;
const EMPTY_BUFFER = /* @__PURE__ */ new ArrayBuffer(0);
const EMPTY_VIEW = /* @__PURE__ */ new Uint8Array(0);
const END_OF_CONTENT_NAME = "EndOfContent";
const OCTET_STRING_NAME = "OCTET STRING";
const BIT_STRING_NAME = "BIT STRING";
//#endregion
//#region src/HexBlock.ts
function HexBlock(BaseClass) {
	return class Some extends BaseClass {
		static {
			this.NAME = "hexBlock";
		}
		get valueHex() {
			return this.valueHexView.slice().buffer;
		}
		set valueHex(value) {
			this.valueHexView = new Uint8Array(value);
		}
		constructor(...args) {
			super(...args);
			const params = args[0] || {};
			this.isHexOnly = params.isHexOnly ?? false;
			this.valueHexView = params.valueHex ? toUint8Array(params.valueHex) : EMPTY_VIEW;
		}
		fromBER(inputBuffer, inputOffset, inputLength, _context) {
			const view = inputBuffer instanceof ArrayBuffer ? new Uint8Array(inputBuffer) : inputBuffer;
			if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
			const endLength = inputOffset + inputLength;
			this.valueHexView = view.subarray(inputOffset, endLength);
			if (!this.valueHexView.length) {
				this.warnings.push("Zero buffer length");
				return inputOffset;
			}
			this.blockLength = inputLength;
			return endLength;
		}
		toBER(sizeOnly = false) {
			if (!this.isHexOnly) {
				this.error = "Flag 'isHexOnly' is not set, abort";
				return EMPTY_BUFFER;
			}
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			if (this.valueHexView.buffer instanceof ArrayBuffer && this.valueHexView.byteLength === this.valueHexView.buffer.byteLength) return this.valueHexView.buffer;
			return toArrayBuffer(this.valueHexView);
		}
		toJSON() {
			return {
				...super.toJSON(),
				isHexOnly: this.isHexOnly,
				valueHex: encode(this.valueHexView)
			};
		}
	};
}
//#endregion
//#region src/internals/LocalBaseBlock.ts
var LocalBaseBlock = class {
	static {
		this.NAME = "baseBlock";
	}
	static blockName() {
		return this.NAME;
	}
	get valueBeforeDecode() {
		return this.valueBeforeDecodeView.slice().buffer;
	}
	set valueBeforeDecode(value) {
		this.valueBeforeDecodeView = new Uint8Array(value);
	}
	constructor({ blockLength = 0, error = "", warnings = [], valueBeforeDecode = EMPTY_VIEW } = {}) {
		this.blockLength = blockLength;
		this.error = error;
		this.warnings = warnings;
		this.valueBeforeDecodeView = toUint8Array(valueBeforeDecode);
	}
	toJSON() {
		return {
			blockName: this.constructor.NAME,
			blockLength: this.blockLength,
			error: this.error,
			warnings: this.warnings,
			valueBeforeDecode: encode(this.valueBeforeDecodeView)
		};
	}
};
//#endregion
//#region src/ValueBlock.ts
var ValueBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "valueBlock";
	}
	fromBER(_inputBuffer, _inputOffset, _inputLength, _context) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
	toBER(_sizeOnly, _writer) {
		throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'");
	}
};
//#endregion
//#region src/internals/integerUtils.ts
function decodeBase128(view) {
	try {
		return uint_decode(view, { bitsPerByte: 7 });
	} catch {
		return;
	}
}
function encodeBase128(value) {
	try {
		if (typeof value !== "bigint") return uint_encode(value, { bitsPerByte: 7 });
		if (value < 0n) return void 0;
		const hexadecimal = value.toString(16);
		const bitLength = (hexadecimal.length - 1) * 4 + 32 - Math.clz32(parseInt(hexadecimal[0], 16));
		const result = new Uint8Array(Math.max(1, Math.ceil(bitLength / 7)));
		let offset = result.length;
		for (let end = hexadecimal.length; end > 0; end -= 7) {
			let chunk = parseInt(hexadecimal.slice(Math.max(0, end - 7), end), 16);
			for (let digit = 0; digit < 4 && offset > 0; digit++) {
				result[--offset] = chunk & 127;
				chunk >>>= 7;
			}
		}
		return result;
	} catch {
		return;
	}
}
function bytesToSignedBigInt(view) {
	if (!view.byteLength) return BigInt(0);
	const value = BigInt(`0x${encode(view)}`);
	if (view[0] & 128) return value - (BigInt(1) << BigInt(view.byteLength * 8));
	return value;
}
function signedBigIntToBytes(value) {
	const byteLength = ((value < 0 ? -value - BigInt(1) : value).toString(2).length >> 3) + 1;
	const unsigned = value < 0 ? value + (BigInt(1) << BigInt(byteLength * 8)) : value;
	return decode(unsigned.toString(16).padStart(byteLength * 2, "0"));
}
//#endregion
//#region src/internals/LocalIdentificationBlock.ts
var LocalIdentificationBlock = class extends HexBlock(LocalBaseBlock) {
	static {
		this.NAME = "identificationBlock";
	}
	constructor({ idBlock = {} } = {}) {
		super();
		if (idBlock) {
			this.isHexOnly = idBlock.isHexOnly ?? false;
			this.valueHexView = idBlock.valueHex ? toUint8Array(idBlock.valueHex) : EMPTY_VIEW;
			this.tagClass = idBlock.tagClass ?? -1;
			this.tagNumber = idBlock.tagNumber ?? -1;
			this.isConstructed = idBlock.isConstructed ?? false;
		} else {
			this.tagClass = -1;
			this.tagNumber = -1;
			this.isConstructed = false;
		}
	}
	toBER(sizeOnly = false) {
		let firstOctet = 0;
		switch (this.tagClass) {
			case 1:
				firstOctet |= 0;
				break;
			case 2:
				firstOctet |= 64;
				break;
			case 3:
				firstOctet |= 128;
				break;
			case 4:
				firstOctet |= 192;
				break;
			default:
				this.error = "Unknown tag class";
				return EMPTY_BUFFER;
		}
		if (this.isConstructed) firstOctet |= 32;
		if (this.tagNumber < 31 && !this.isHexOnly) {
			const retView = /* @__PURE__ */ new Uint8Array(1);
			if (!sizeOnly) {
				let number = this.tagNumber;
				number &= 31;
				firstOctet |= number;
				retView[0] = firstOctet;
			}
			return retView.buffer;
		}
		if (!this.isHexOnly) {
			const encodedView = encodeBase128(this.tagNumber);
			if (!encodedView) {
				this.error = "Error during encoding tag number";
				return EMPTY_BUFFER;
			}
			const size = encodedView.byteLength;
			const retView = new Uint8Array(size + 1);
			retView[0] = firstOctet | 31;
			if (!sizeOnly) {
				for (let i = 0; i < size - 1; i++) retView[i + 1] = encodedView[i] | 128;
				retView[size] = encodedView[size - 1];
			}
			return retView.buffer;
		}
		const retView = new Uint8Array(this.valueHexView.byteLength + 1);
		retView[0] = firstOctet | 31;
		if (!sizeOnly) {
			const curView = this.valueHexView;
			for (let i = 0; i < curView.length - 1; i++) retView[i + 1] = curView[i] | 128;
			retView[this.valueHexView.byteLength] = curView[curView.length - 1];
		}
		return retView.buffer;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const inputView = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const fastArgs = Number.isInteger(inputOffset) && Number.isInteger(inputLength);
		const intBuffer = fastArgs ? inputView : inputView.subarray(inputOffset, inputOffset + inputLength);
		const baseIndex = fastArgs ? inputOffset : 0;
		const bufferLength = fastArgs ? inputLength : intBuffer.length;
		if (bufferLength === 0) {
			this.error = "Zero buffer length";
			return -1;
		}
		switch (intBuffer[baseIndex] & 192) {
			case 0:
				this.tagClass = 1;
				break;
			case 64:
				this.tagClass = 2;
				break;
			case 128:
				this.tagClass = 3;
				break;
			case 192:
				this.tagClass = 4;
				break;
			default:
				this.error = "Unknown tag class";
				return -1;
		}
		this.isConstructed = (intBuffer[baseIndex] & 32) === 32;
		this.isHexOnly = false;
		const tagNumberMask = intBuffer[baseIndex] & 31;
		if (tagNumberMask !== 31) {
			this.tagNumber = tagNumberMask;
			this.blockLength = 1;
		} else {
			let count = 0;
			while (true) {
				const tagByteIndex = count + 1;
				if (tagByteIndex >= bufferLength) {
					this.error = "End of input reached before message was fully decoded";
					return -1;
				}
				count++;
				if ((intBuffer[baseIndex + tagByteIndex] & 128) === 0) break;
			}
			this.blockLength = count + 1;
			const intTagNumberBuffer = this.valueHexView = new Uint8Array(count);
			for (let i = 0; i < count; i++) intTagNumberBuffer[i] = intBuffer[baseIndex + i + 1] & 127;
			const tagNumber = this.blockLength <= 9 ? decodeBase128(intTagNumberBuffer) : void 0;
			if (tagNumber !== void 0) this.tagNumber = tagNumber;
			else {
				this.isHexOnly = true;
				this.warnings.push("Tag too long, represented as hex-coded");
			}
		}
		if (context?.encodingRules !== "DER" && this.tagClass === 1 && this.isConstructed) switch (this.tagNumber) {
			case 1:
			case 2:
			case 5:
			case 6:
			case 9:
			case 13:
			case 14:
			case 23:
			case 24:
			case 31:
			case 32:
			case 33:
			case 34:
				this.error = "Constructed encoding used for primitive type";
				return -1;
		}
		return inputOffset + this.blockLength;
	}
	toJSON() {
		return {
			...super.toJSON(),
			tagClass: this.tagClass,
			tagNumber: this.tagNumber,
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_IDENTIFICATION_TO_BER = LocalIdentificationBlock.prototype.toBER;
const ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER = LocalIdentificationBlock.prototype.fromBER;
//#endregion
//#region src/internals/LocalLengthBlock.ts
var LocalLengthBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "lengthBlock";
	}
	constructor({ lenBlock = {} } = {}) {
		super();
		this.isIndefiniteForm = lenBlock.isIndefiniteForm ?? false;
		this.longFormUsed = lenBlock.longFormUsed ?? false;
		this.length = lenBlock.length ?? 0;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		const view = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
		const fastArgs = Number.isInteger(inputOffset) && Number.isInteger(inputLength);
		const intBuffer = fastArgs ? view : view.subarray(inputOffset, inputOffset + inputLength);
		const baseIndex = fastArgs ? inputOffset : 0;
		const bufferLength = fastArgs ? inputLength : intBuffer.length;
		if (bufferLength === 0) {
			this.error = "Zero buffer length";
			return -1;
		}
		if (intBuffer[baseIndex] === 255) {
			this.error = "Length block 0xFF is reserved by standard";
			return -1;
		}
		this.isIndefiniteForm = intBuffer[baseIndex] === 128;
		if (this.isIndefiniteForm) {
			this.blockLength = 1;
			return inputOffset + this.blockLength;
		}
		this.longFormUsed = !!(intBuffer[baseIndex] & 128);
		if (this.longFormUsed === false) {
			this.length = intBuffer[baseIndex];
			this.blockLength = 1;
			return inputOffset + this.blockLength;
		}
		const count = intBuffer[baseIndex] & 127;
		if (count > 8) {
			this.error = "Too big integer";
			return -1;
		}
		if (count + 1 > bufferLength) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		const lenOffset = inputOffset + 1;
		const lengthBufferView = view.subarray(lenOffset, lenOffset + count);
		if (lengthBufferView[0] === 0) this.warnings.push("Needlessly long encoded length");
		try {
			this.length = uint_decode(lengthBufferView);
		} catch {
			this.error = "Too big integer";
			return -1;
		}
		if (this.longFormUsed && this.length <= 127) this.warnings.push("Unnecessary usage of long length form");
		this.blockLength = count + 1;
		return inputOffset + this.blockLength;
	}
	toBER(sizeOnly = false) {
		let retBuf;
		let retView;
		if (this.length > 127) this.longFormUsed = true;
		if (this.isIndefiniteForm) {
			retBuf = /* @__PURE__ */ new ArrayBuffer(1);
			if (sizeOnly === false) {
				retView = new Uint8Array(retBuf);
				retView[0] = 128;
			}
			return retBuf;
		}
		if (this.longFormUsed) {
			let encodedBuf;
			try {
				encodedBuf = uint_encode(this.length);
			} catch {
				this.error = "Too big length";
				return EMPTY_BUFFER;
			}
			retBuf = new ArrayBuffer(encodedBuf.byteLength + 1);
			if (sizeOnly) return retBuf;
			retView = new Uint8Array(retBuf);
			retView[0] = encodedBuf.byteLength | 128;
			retView.set(encodedBuf, 1);
			return retBuf;
		}
		retBuf = /* @__PURE__ */ new ArrayBuffer(1);
		if (sizeOnly === false) {
			retView = new Uint8Array(retBuf);
			retView[0] = this.length;
		}
		return retBuf;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			longFormUsed: this.longFormUsed,
			length: this.length
		};
	}
};
const ORIGINAL_LOCAL_LENGTH_TO_BER = LocalLengthBlock.prototype.toBER;
const ORIGINAL_LOCAL_LENGTH_FROM_BER = LocalLengthBlock.prototype.fromBER;
//#endregion
//#region src/TypeStore.ts
const typeStore = {};
//#endregion
//#region src/internals/BEREncoder.ts
const originalUint8ArraySliceInfo = findMethod(Uint8Array.prototype, "slice");
const originalUint8ArrayConstructor = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor")?.value;
const originalArrayIterator = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator)?.value;
const intrinsicTypedArrayByteLength = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), "byteLength")?.get;
const BUILTIN_DISPATCH_PAYLOAD_THRESHOLD = 16384;
const BUILTIN_DISPATCH_MAX_DEPTH = 64;
let builtinRegistry;
function registerBuiltinEncoder(builtinConstructors, internals) {
	const nextInternals = internals || builtinRegistry;
	if (!nextInternals) {
		builtinRegistry = void 0;
		return;
	}
	builtinRegistry = {
		...nextInternals,
		...builtinConstructors
	};
}
function dataProperty(object, name) {
	const descriptor = Object.getOwnPropertyDescriptor(object, name);
	if (!descriptor || !("value" in descriptor)) return void 0;
	return descriptor.value;
}
function intrinsicPayloadByteLength(value) {
	if (!intrinsicTypedArrayByteLength || !value || typeof value !== "object") return void 0;
	try {
		const byteLength = intrinsicTypedArrayByteLength.call(value);
		return typeof byteLength === "number" ? byteLength : void 0;
	} catch {
		return;
	}
}
function largePayloadOrChain(block, depth) {
	if (depth > BUILTIN_DISPATCH_MAX_DEPTH || !block || typeof block !== "object") return false;
	const valueBlockDescriptor = Object.getOwnPropertyDescriptor(block, "valueBlock");
	if (!valueBlockDescriptor || !("value" in valueBlockDescriptor)) return false;
	const valueBlock = valueBlockDescriptor.value;
	if (!valueBlock || typeof valueBlock !== "object") return false;
	const payloadDescriptor = Object.getOwnPropertyDescriptor(valueBlock, "valueHexView");
	if (payloadDescriptor) {
		if (!("value" in payloadDescriptor)) return false;
		const byteLength = intrinsicPayloadByteLength(payloadDescriptor.value);
		return byteLength !== void 0 && byteLength >= BUILTIN_DISPATCH_PAYLOAD_THRESHOLD;
	}
	const valuesDescriptor = Object.getOwnPropertyDescriptor(valueBlock, "value");
	if (!valuesDescriptor || !("value" in valuesDescriptor) || !Array.isArray(valuesDescriptor.value)) return false;
	const values = valuesDescriptor.value;
	const lengthDescriptor = Object.getOwnPropertyDescriptor(values, "length");
	if (!lengthDescriptor || !("value" in lengthDescriptor) || lengthDescriptor.value !== 1) return false;
	const indexDescriptor = Object.getOwnPropertyDescriptor(values, "0");
	if (!indexDescriptor || !("value" in indexDescriptor)) return false;
	return largePayloadOrChain(indexDescriptor.value, depth + 1);
}
function shouldUseBuiltinEncoder(block) {
	try {
		return largePayloadOrChain(block, 0);
	} catch {
		return false;
	}
}
function sameDataMethod(current, original) {
	return !!current && "value" in current && current.value === original && current.writable === true && current.enumerable === false && current.configurable === true;
}
function writerMethodsStable(registry) {
	return sameDataMethod(Object.getOwnPropertyDescriptor(registry.ViewWriter.prototype, "write"), registry.originalWriterWrite) && sameDataMethod(Object.getOwnPropertyDescriptor(registry.ViewWriter.prototype, "final"), registry.originalWriterFinal);
}
function findMethod(prototype, name) {
	let current = prototype;
	while (current) {
		const descriptor = Object.getOwnPropertyDescriptor(current, name);
		if (descriptor) {
			if ("value" in descriptor && typeof descriptor.value === "function") return {
				declaringPrototype: current,
				method: descriptor.value
			};
			return;
		}
		current = Object.getPrototypeOf(current);
	}
}
function stableInheritedMethod(prototype, name, original) {
	if (!original) return false;
	let current = prototype;
	while (current) {
		const descriptor = Object.getOwnPropertyDescriptor(current, name);
		if (current === original.declaringPrototype) return !!descriptor && "value" in descriptor && descriptor.value === original.method;
		if (descriptor) return false;
		current = Object.getPrototypeOf(current);
	}
	return false;
}
function prototypeMethod(object, prototype, name, expected) {
	if (Object.prototype.hasOwnProperty.call(object, name)) return false;
	if (Object.getPrototypeOf(object) !== prototype) return false;
	const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
	return !!descriptor && "value" in descriptor && descriptor.value === expected;
}
function inheritedMethod(object, name, expected, primitiveConstructor) {
	if (Object.prototype.hasOwnProperty.call(object, name)) return false;
	const prototype = Object.getPrototypeOf(object);
	const originalPrimitiveValuePrototype = Object.getPrototypeOf(primitiveConstructor.prototype);
	if (prototype !== primitiveConstructor.prototype || Object.getPrototypeOf(prototype) !== originalPrimitiveValuePrototype) return false;
	if (prototype && Object.getOwnPropertyDescriptor(prototype, name)) return false;
	const parentDescriptor = Object.getOwnPropertyDescriptor(originalPrimitiveValuePrototype, name);
	return !!parentDescriptor && "value" in parentDescriptor && parentDescriptor.value === expected;
}
function plainPayload(value, allowEmpty = false) {
	if (!(value instanceof Uint8Array) || Object.getPrototypeOf(value) !== Uint8Array.prototype) return void 0;
	for (const name of [
		"buffer",
		"byteOffset",
		"byteLength",
		"length",
		"slice",
		"constructor"
	]) if (Object.prototype.hasOwnProperty.call(value, name)) return void 0;
	const constructorDescriptor = Object.getOwnPropertyDescriptor(Uint8Array.prototype, "constructor");
	if (!constructorDescriptor || !("value" in constructorDescriptor) || constructorDescriptor.value !== originalUint8ArrayConstructor) return void 0;
	if (!stableInheritedMethod(Uint8Array.prototype, "slice", originalUint8ArraySliceInfo)) return void 0;
	try {
		const buffer = value.buffer;
		if (!(buffer instanceof ArrayBuffer) || Object.getPrototypeOf(buffer) !== ArrayBuffer.prototype) return void 0;
		if (Object.prototype.hasOwnProperty.call(buffer, "byteLength")) return void 0;
		if (value.byteLength !== value.length || !allowEmpty && value.byteLength === 0) return void 0;
		if (value.byteOffset < 0 || value.byteOffset + value.byteLength > buffer.byteLength) return void 0;
	} catch {
		return;
	}
	return value;
}
function validIdBlock(block, constructed, registry) {
	if (Object.getPrototypeOf(block) !== registry.LocalIdentificationBlock.prototype) return false;
	if (!prototypeMethod(block, registry.LocalIdentificationBlock.prototype, "toBER", registry.originalIdentificationToBER)) return false;
	const tagClass = dataProperty(block, "tagClass");
	const tagNumber = dataProperty(block, "tagNumber");
	const isConstructed = dataProperty(block, "isConstructed");
	const isHexOnly = dataProperty(block, "isHexOnly");
	const valueHexView = dataProperty(block, "valueHexView");
	if (typeof tagClass !== "number" || !Number.isInteger(tagClass) || tagClass < 1 || tagClass > 4) return false;
	if (typeof tagNumber !== "number" || !Number.isInteger(tagNumber) || tagNumber < 0) return false;
	if (isConstructed !== constructed || typeof isHexOnly !== "boolean") return false;
	if (isHexOnly) return !!plainPayload(valueHexView);
	return Number.isSafeInteger(tagNumber);
}
function validLengthBlock(block, allowIndefinite, registry) {
	if (Object.getPrototypeOf(block) !== registry.LocalLengthBlock.prototype) return false;
	if (!prototypeMethod(block, registry.LocalLengthBlock.prototype, "toBER", registry.originalLengthToBER)) return false;
	const indefinite = dataProperty(block, "isIndefiniteForm");
	const longForm = dataProperty(block, "longFormUsed");
	const lengthDescriptor = Object.getOwnPropertyDescriptor(block, "length");
	const length = lengthDescriptor && "value" in lengthDescriptor ? lengthDescriptor.value : void 0;
	const longFormDescriptor = Object.getOwnPropertyDescriptor(block, "longFormUsed");
	return typeof indefinite === "boolean" && (indefinite === false || allowIndefinite) && typeof longForm === "boolean" && !!longFormDescriptor && "value" in longFormDescriptor && longFormDescriptor.writable === true && !!lengthDescriptor && "value" in lengthDescriptor && lengthDescriptor.writable === true && typeof length === "number" && Number.isSafeInteger(length) && length >= 0;
}
function validBaseBlock(block, isConstructed, registry) {
	const idBlock = dataProperty(block, "idBlock");
	const lenBlock = dataProperty(block, "lenBlock");
	return !!idBlock && !!lenBlock && validIdBlock(idBlock, isConstructed, registry) && validLengthBlock(lenBlock, isConstructed, registry);
}
function constructedChild(block, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock || Object.getPrototypeOf(valueBlock) !== registry.LocalConstructedValueBlock.prototype) return void 0;
	if (!prototypeMethod(valueBlock, registry.LocalConstructedValueBlock.prototype, "toBER", registry.originalConstructedToBER)) return void 0;
	const values = dataProperty(valueBlock, "value");
	if (!Array.isArray(values) || Object.getPrototypeOf(values) !== Array.prototype) return void 0;
	const lengthDescriptor = Object.getOwnPropertyDescriptor(values, "length");
	if (!lengthDescriptor || !("value" in lengthDescriptor) || lengthDescriptor.value !== 1) return void 0;
	if (Object.prototype.hasOwnProperty.call(values, Symbol.iterator)) return void 0;
	const iteratorDescriptor = Object.getOwnPropertyDescriptor(Array.prototype, Symbol.iterator);
	if (!iteratorDescriptor || !("value" in iteratorDescriptor) || iteratorDescriptor.value !== originalArrayIterator) return void 0;
	const indexDescriptor = Object.getOwnPropertyDescriptor(values, "0");
	if (!indexDescriptor || !("value" in indexDescriptor)) return void 0;
	if (Object.getOwnPropertyNames(values).length !== 2) return void 0;
	return indexDescriptor.value;
}
function bitPayload(block, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock || Object.getPrototypeOf(valueBlock) !== registry.LocalBitStringValueBlock.prototype) return void 0;
	if (!prototypeMethod(valueBlock, registry.LocalBitStringValueBlock.prototype, "toBER", registry.originalBitStringToBER)) return void 0;
	if (dataProperty(valueBlock, "isConstructed") !== false) return void 0;
	const unusedBits = dataProperty(valueBlock, "unusedBits");
	if (typeof unusedBits !== "number" || !Number.isInteger(unusedBits) || unusedBits < 0 || unusedBits > 7) return void 0;
	const payload = plainPayload(dataProperty(valueBlock, "valueHexView"), true);
	if (!payload) return void 0;
	return {
		payload,
		prefix: Uint8Array.of(payload.byteLength ? unusedBits : 0)
	};
}
function primitivePayload(block, kind, registry) {
	const valueBlock = dataProperty(block, "valueBlock");
	if (!valueBlock) return void 0;
	if (kind === "integer") {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalIntegerValueBlock.prototype) return void 0;
		if (!prototypeMethod(valueBlock, registry.LocalIntegerValueBlock.prototype, "toBER", registry.originalIntegerToBER)) return void 0;
	} else if (kind === "octet") {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalOctetStringValueBlock.prototype) return void 0;
		if (!prototypeMethod(valueBlock, registry.LocalOctetStringValueBlock.prototype, "toBER", registry.originalOctetStringToBER)) return void 0;
		if (dataProperty(valueBlock, "isConstructed") !== false) return void 0;
	} else {
		if (Object.getPrototypeOf(valueBlock) !== registry.LocalPrimitiveValueBlock.prototype) return void 0;
		if (!inheritedMethod(valueBlock, "toBER", registry.originalPrimitiveToBER, registry.LocalPrimitiveValueBlock)) return void 0;
	}
	if (kind === "primitive" && dataProperty(valueBlock, "isHexOnly") !== true) return void 0;
	if (typeof dataProperty(valueBlock, "isHexOnly") !== "boolean") return void 0;
	return plainPayload(dataProperty(valueBlock, "valueHexView"));
}
function validOuterMethod(block, registry) {
	if (Object.prototype.hasOwnProperty.call(block, "toBER")) return false;
	let prototype = block;
	while (prototype) {
		const descriptor = Object.getOwnPropertyDescriptor(prototype, "toBER");
		if (descriptor) return "value" in descriptor && descriptor.value === registry.originalBaseBlockToBER;
		prototype = Object.getPrototypeOf(prototype);
	}
	return false;
}
function isPrimitive(block, type, registry) {
	const constructor = registry[type];
	return !!constructor && Object.getPrototypeOf(block) === constructor.prototype;
}
function isConstructed(block, registry) {
	return Object.getPrototypeOf(block) === registry.Sequence.prototype || Object.getPrototypeOf(block) === registry.Set.prototype || Object.getPrototypeOf(block) === registry.Constructed.prototype;
}
function inspectNode(block, depth, registry) {
	if (depth > BUILTIN_DISPATCH_MAX_DEPTH || !block || typeof block !== "object") return void 0;
	try {
		if (!validOuterMethod(block, registry)) return void 0;
		const primitiveKind = isPrimitive(block, "BitString", registry) ? "bit" : isPrimitive(block, "Integer", registry) ? "integer" : isPrimitive(block, "OctetString", registry) ? "octet" : isPrimitive(block, "Primitive", registry) ? "primitive" : void 0;
		const constructed = primitiveKind === void 0 && isConstructed(block, registry);
		if (!primitiveKind && !constructed) return void 0;
		if (!validBaseBlock(block, constructed, registry)) return void 0;
		const idBlock = dataProperty(block, "idBlock");
		const lenBlock = dataProperty(block, "lenBlock");
		if (!idBlock || !lenBlock) return void 0;
		if (primitiveKind) {
			const bit = primitiveKind === "bit" ? bitPayload(block, registry) : void 0;
			const payload = primitiveKind === "bit" ? bit?.payload : primitivePayload(block, primitiveKind, registry);
			return payload ? {
				block,
				kind: primitiveKind,
				idBlock,
				lenBlock,
				indefinite: false,
				payload,
				prefix: bit?.prefix
			} : void 0;
		}
		const child = constructedChild(block, registry);
		const validatedChild = child && inspectNode(child, depth + 1, registry);
		const indefinite = dataProperty(lenBlock, "isIndefiniteForm");
		return validatedChild ? {
			block,
			kind: "constructed",
			idBlock,
			lenBlock,
			indefinite: indefinite === true,
			child: validatedChild
		} : void 0;
	} catch {
		return;
	}
}
function buildNode(node, sizeOnly, registry) {
	const id = Reflect.apply(registry.originalIdentificationToBER, node.idBlock, [sizeOnly]);
	if (!(id instanceof ArrayBuffer) || id.byteLength === 0) throw TypeError("Built-in identifier encoding failed");
	let payload;
	if (node.kind === "constructed") payload = buildNode(node.child, sizeOnly, registry);
	else payload = node.payload;
	const length = (payload instanceof Uint8Array ? payload.byteLength : payload.total) + (node.prefix?.byteLength ?? 0);
	let len;
	if (node.indefinite) len = Uint8Array.of(128).buffer;
	else {
		node.lenBlock.length = length;
		len = Reflect.apply(registry.originalLengthToBER, node.lenBlock, [sizeOnly]);
		if (!(len instanceof ArrayBuffer) || len.byteLength === 0) throw TypeError("Built-in length encoding failed");
	}
	const total = id.byteLength + len.byteLength + length + (node.indefinite ? 2 : 0);
	if (!Number.isSafeInteger(total)) throw RangeError("Built-in encoding is too large");
	return {
		id,
		len,
		payload,
		length,
		total,
		indefinite: node.indefinite,
		prefix: node.prefix
	};
}
function flatten(node, output, offset, sizeOnly) {
	output.set(new Uint8Array(node.id), offset);
	offset += node.id.byteLength;
	output.set(new Uint8Array(node.len), offset);
	offset += node.len.byteLength;
	if (node.prefix) {
		if (!sizeOnly) output.set(node.prefix, offset);
		offset += node.prefix.byteLength;
	}
	if (node.payload instanceof Uint8Array) {
		if (!sizeOnly) output.set(node.payload, offset);
		offset += node.payload.byteLength;
	} else offset = flatten(node.payload, output, offset, sizeOnly);
	if (node.indefinite) offset += 2;
	return offset;
}
function tryEncodeBuiltin(block, sizeOnly = false) {
	const registry = builtinRegistry;
	if (!registry || !writerMethodsStable(registry)) return void 0;
	const validated = inspectNode(block, 0, registry);
	if (!validated) return void 0;
	const node = buildNode(validated, sizeOnly, registry);
	const output = new Uint8Array(node.total);
	flatten(node, output, 0, sizeOnly);
	return output.buffer;
}
//#endregion
//#region src/BaseBlock.ts
var BaseBlock = class extends LocalBaseBlock {
	static {
		this.NAME = "BaseBlock";
	}
	constructor({ name = "", optional = false, primitiveSchema, ...parameters } = {}, valueBlockType) {
		super(parameters);
		this.name = name;
		this.optional = optional;
		if (primitiveSchema) this.primitiveSchema = primitiveSchema;
		this.idBlock = new LocalIdentificationBlock(parameters);
		this.lenBlock = new LocalLengthBlock(parameters);
		this.valueBlock = valueBlockType ? new valueBlockType(parameters) : new ValueBlock(parameters);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	toBER(sizeOnly, writer) {
		const _writer = writer || new ViewWriter();
		if (!writer) {
			prepareIndefiniteForm(this);
			if (sizeOnly === true || sizeOnly === false || sizeOnly === void 0) {
				if (shouldUseBuiltinEncoder(this)) {
					const encoded = tryEncodeBuiltin(this, sizeOnly === true);
					if (encoded) return encoded;
				}
			}
		}
		const idBlockBuf = this.idBlock.toBER(sizeOnly);
		_writer.write(idBlockBuf);
		if (this.lenBlock.isIndefiniteForm) {
			_writer.write(new Uint8Array([128]).buffer);
			this.valueBlock.toBER(sizeOnly, _writer);
			_writer.write(/* @__PURE__ */ new ArrayBuffer(2));
		} else {
			const valueBlockBuf = this.valueBlock.toBER(sizeOnly);
			this.lenBlock.length = valueBlockBuf.byteLength;
			const lenBlockBuf = this.lenBlock.toBER(sizeOnly);
			_writer.write(lenBlockBuf);
			_writer.write(valueBlockBuf);
		}
		if (!writer) return _writer.final();
		return EMPTY_BUFFER;
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			idBlock: this.idBlock.toJSON(),
			lenBlock: this.lenBlock.toJSON(),
			valueBlock: this.valueBlock.toJSON(),
			name: this.name,
			optional: this.optional
		};
		if (this.primitiveSchema) object.primitiveSchema = this.primitiveSchema.toJSON();
		return object;
	}
	toString(encoding = "ascii") {
		if (encoding === "ascii") return this.onAsciiEncoding();
		return encode(this.toBER());
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${encode(this.valueBlock.valueBeforeDecodeView)}`;
	}
	isEqual(other) {
		if (this === other) return true;
		if (!(other instanceof this.constructor)) return false;
		const thisRaw = this.toBER();
		const otherRaw = other.toBER();
		return equal_equal(thisRaw, otherRaw);
	}
};
const ORIGINAL_BASE_BLOCK_TO_BER = BaseBlock.prototype.toBER;
function prepareIndefiniteForm(baseBlock) {
	if (baseBlock instanceof typeStore.Constructed) {
		for (const value of baseBlock.valueBlock.value) if (prepareIndefiniteForm(value)) baseBlock.lenBlock.isIndefiniteForm = true;
	}
	return !!baseBlock.lenBlock?.isIndefiniteForm;
}
//#endregion
//#region src/internals/calendar.ts
function checkCalendarTime(year, month, day, hour, minute, second, allowLeapSecond = false) {
	if (month < 1 || month > 12) return "month";
	const leapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
	const monthDays = month === 2 ? leapYear ? 29 : 28 : [
		4,
		6,
		9,
		11
	].includes(month) ? 30 : 31;
	if (day < 1 || day > monthDays) return "day";
	if (hour > 23) return "hour";
	if (minute > 59) return "minute";
	if (second > 59 && !(allowLeapSecond && second === 60 && hour === 23 && minute === 59 && day === monthDays)) return "second";
}
//#endregion
//#region src/der.ts
const UNIVERSAL_DER_FORMS = {
	1: "primitive",
	2: "primitive",
	3: "primitive",
	4: "primitive",
	5: "primitive",
	6: "primitive",
	10: "primitive",
	12: "primitive",
	13: "primitive",
	16: "constructed",
	17: "constructed",
	18: "primitive",
	19: "primitive",
	20: "primitive",
	21: "primitive",
	22: "primitive",
	23: "primitive",
	24: "primitive",
	25: "primitive",
	26: "primitive",
	27: "primitive",
	28: "primitive",
	30: "primitive"
};
function unsupported(universalTag) {
	return {
		code: "UNSUPPORTED_DER_TYPE",
		message: `DER validation is not supported for UNIVERSAL tag ${universalTag}`
	};
}
function checkDerHeader(identifier, length) {
	if ((identifier[0] & 31) === 31 && (identifier[1] === 128 || identifier.length === 2 && identifier[1] < 31)) return {
		code: "NON_MINIMAL_TAG",
		message: "DER requires a minimally encoded tag"
	};
	if (length[0] === 128) return {
		code: "INDEFINITE_LENGTH",
		message: "DER requires a definite length"
	};
	if ((length[0] & 128) !== 0 && (length[1] === 0 || length.length === 2 && length[1] < 128)) return {
		code: "NON_MINIMAL_LENGTH",
		message: "DER requires a minimally encoded length"
	};
}
function checkDerForm(universalTag, isConstructed) {
	if (universalTag === 0) return {
		code: "UNEXPECTED_EOC",
		message: "End-of-contents is not permitted in DER"
	};
	if (universalTag === 15 || universalTag >= 37) return {
		code: "INVALID_FORM",
		message: `UNIVERSAL tag ${universalTag} is reserved`
	};
	const form = UNIVERSAL_DER_FORMS[universalTag];
	if (!form) return unsupported(universalTag);
	if (isConstructed !== (form === "constructed")) return {
		code: "INVALID_FORM",
		message: `DER requires ${form} encoding for UNIVERSAL tag ${universalTag}`
	};
}
function checkInteger(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "INTEGER and ENUMERATED contents must not be empty",
		contentOffset: 0
	};
	if (content.length > 1 && (content[0] === 0 && (content[1] & 128) === 0 || content[0] === 255 && (content[1] & 128) !== 0)) return {
		code: "NON_MINIMAL_INTEGER",
		message: "INTEGER and ENUMERATED require a minimal two's complement encoding",
		contentOffset: 0
	};
}
function checkBitString(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "BIT STRING contents must include the unused-bits octet",
		contentOffset: 0
	};
	const unused = content[0];
	if (unused > 7 || unused !== 0 && content.length === 1) return {
		code: "BIT_STRING_UNUSED_BITS",
		message: "BIT STRING has an invalid unused-bit count",
		contentOffset: 0
	};
	if (unused !== 0 && (content[content.length - 1] & (1 << unused) - 1) !== 0) return {
		code: "BIT_STRING_PADDING",
		message: "DER requires BIT STRING padding bits to be zero",
		contentOffset: content.length - 1
	};
}
function checkOid(content) {
	if (content.length === 0) return {
		code: "EMPTY_VALUE",
		message: "OBJECT IDENTIFIER and RELATIVE-OID contents must not be empty",
		contentOffset: 0
	};
	let start = true;
	for (let i = 0; i < content.length; i++) {
		const octet = content[i];
		if (start && octet === 128) return {
			code: "INVALID_OID",
			message: "OID subidentifiers must use minimal base-128 encoding",
			contentOffset: i
		};
		start = (octet & 128) === 0;
	}
	if (!start) return {
		code: "INVALID_OID",
		message: "OID subidentifier is not terminated",
		contentOffset: content.length - 1
	};
}
function invalidString(contentOffset) {
	return {
		code: "INVALID_STRING",
		message: "String contents are invalid for the declared UNIVERSAL type",
		contentOffset
	};
}
function checkUtf8(content) {
	for (let i = 0; i < content.length;) {
		const start = i;
		const lead = content[i++];
		if (lead <= 127) continue;
		let count;
		let secondMin = 128;
		let secondMax = 191;
		if (lead >= 194 && lead <= 223) count = 1;
		else if (lead >= 224 && lead <= 239) {
			count = 2;
			if (lead === 224) secondMin = 160;
			if (lead === 237) secondMax = 159;
		} else if (lead >= 240 && lead <= 244) {
			count = 3;
			if (lead === 240) secondMin = 144;
			if (lead === 244) secondMax = 143;
		} else return invalidString(start);
		if (i + count > content.length) return invalidString(start);
		if (content[i] < secondMin || content[i] > secondMax) return invalidString(i);
		i++;
		for (let j = 1; j < count; j++, i++) if (content[i] < 128 || content[i] > 191) return invalidString(i);
	}
}
function checkAlphabet(universalTag, content) {
	for (let i = 0; i < content.length; i++) {
		const octet = content[i];
		let valid;
		switch (universalTag) {
			case 18:
				valid = octet === 32 || octet >= 48 && octet <= 57;
				break;
			case 19:
				valid = octet >= 65 && octet <= 90 || octet >= 97 && octet <= 122 || octet >= 48 && octet <= 57 || " '()+,-./:=?".includes(String.fromCharCode(octet));
				break;
			case 22:
				valid = octet <= 127;
				break;
			default: valid = octet >= 32 && octet <= 126;
		}
		if (!valid) return invalidString(i);
	}
}
function checkWideString(content, width) {
	if (content.length % width !== 0) return invalidString(content.length - content.length % width);
	for (let i = 0; i < content.length; i += width) {
		let codePoint = 0;
		for (let j = 0; j < width; j++) codePoint = codePoint * 256 + content[i + j];
		if (codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111) return invalidString(i);
	}
}
function invalidTime(message, contentOffset) {
	return {
		code: "INVALID_TIME",
		message,
		...contentOffset === void 0 ? {} : { contentOffset }
	};
}
function digits(content, start, count) {
	let result = 0;
	for (let i = start; i < start + count; i++) result = result * 10 + content[i] - 48;
	return result;
}
function checkTime(content, generalized) {
	const wholeLength = generalized ? 14 : 12;
	if (content.length < wholeLength + 1 || !generalized && content.length !== wholeLength + 1) return invalidTime("DER time requires the complete date, hours, minutes, seconds and uppercase Z");
	for (let i = 0; i < wholeLength; i++) if (content[i] < 48 || content[i] > 57) return invalidTime("DER time must contain decimal date and time digits", i);
	if (content[content.length - 1] !== 90) return invalidTime("DER time must end in uppercase Z", content.length - 1);
	if (content.length !== wholeLength + 1) {
		if (content[wholeLength] !== 46) return invalidTime("DER fractional seconds require a decimal point", wholeLength);
		if (content.length === wholeLength + 2) return invalidTime("DER fractional seconds must contain digits", wholeLength);
		for (let i = wholeLength + 1; i < content.length - 1; i++) if (content[i] < 48 || content[i] > 57) return invalidTime("DER fractional seconds must contain decimal digits", i);
		if (content[content.length - 2] === 48) return invalidTime("DER fractional seconds must omit trailing zeros", content.length - 2);
	}
	const yearLength = generalized ? 4 : 2;
	let year = digits(content, 0, yearLength);
	if (!generalized) year += year < 50 ? 2e3 : 1900;
	const month = digits(content, yearLength, 2);
	const day = digits(content, yearLength + 2, 2);
	const hour = digits(content, yearLength + 4, 2);
	const minute = digits(content, yearLength + 6, 2);
	const second = digits(content, yearLength + 8, 2);
	switch (checkCalendarTime(year, month, day, hour, minute, second, generalized)) {
		case "month": return invalidTime("Time contains an invalid calendar month", yearLength);
		case "day": return invalidTime("Time contains an invalid calendar day", yearLength + 2);
		case "hour": return invalidTime("Time contains an invalid hour", yearLength + 4);
		case "minute": return invalidTime("Time contains an invalid minute", yearLength + 6);
		case "second": return invalidTime("Time contains an invalid second", yearLength + 8);
	}
}
function checkPrimitiveEncoding(universalTag, isConstructed, content) {
	if (universalTag === 16 || universalTag === 17) return unsupported(universalTag);
	const formIssue = checkDerForm(universalTag, isConstructed);
	if (formIssue) return formIssue;
	switch (universalTag) {
		case 1:
			if (content.length !== 1 || content[0] !== 0 && content[0] !== 255) return {
				code: "INVALID_BOOLEAN",
				message: "DER BOOLEAN requires exactly one octet, either 00 or FF",
				contentOffset: 0
			};
			return;
		case 2:
		case 10: return checkInteger(content);
		case 3: return checkBitString(content);
		case 5: return content.length === 0 ? void 0 : {
			code: "INVALID_NULL",
			message: "NULL contents must be empty",
			contentOffset: 0
		};
		case 6:
		case 13: return checkOid(content);
		case 12: return checkUtf8(content);
		case 18:
		case 19:
		case 22:
		case 26: return checkAlphabet(universalTag, content);
		case 23: return checkTime(content, false);
		case 24: return checkTime(content, true);
		case 28: return checkWideString(content, 4);
		case 30: return checkWideString(content, 2);
		case 4:
		case 20:
		case 21:
		case 25:
		case 27: return;
		default: return unsupported(universalTag);
	}
}
function compareSetOfElements(a, b) {
	const length = Math.max(a.length, b.length);
	for (let i = 0; i < length; i++) {
		const difference = (a[i] ?? 0) - (b[i] ?? 0);
		if (difference !== 0) return difference;
	}
	return 0;
}
function checkSetOfOrder(encodings) {
	for (let i = 1; i < encodings.length; i++) if (compareSetOfElements(encodings[i - 1], encodings[i]) > 0) return {
		code: "SET_OF_ORDER",
		message: "SET OF elements are not in ascending DER encoding order",
		elementIndex: i
	};
}
function compareIdentifiers(a, b) {
	const classDifference = (a[0] & 192) - (b[0] & 192);
	if (classDifference !== 0) return classDifference;
	const aShort = (a[0] & 31) !== 31;
	const bShort = (b[0] & 31) !== 31;
	if (aShort && bShort) return (a[0] & 31) - (b[0] & 31);
	if (aShort !== bShort) return aShort ? -1 : 1;
	if (a.length !== b.length) return a.length - b.length;
	for (let i = 1; i < a.length; i++) {
		const difference = (a[i] & 127) - (b[i] & 127);
		if (difference !== 0) return difference;
	}
	return 0;
}
function checkSetOrder(identifiers) {
	for (let i = 1; i < identifiers.length; i++) if (compareIdentifiers(identifiers[i - 1], identifiers[i]) > 0) return {
		code: "SET_ORDER",
		message: "SET components are not in ascending tag order",
		elementIndex: i
	};
}
//#endregion
//#region src/internals/der.ts
function report(context, issue) {
	if (context?.encodingRules !== "DER") return "";
	const node = context.node;
	context.diagnostic ??= {
		code: issue.code,
		message: issue.message,
		offset: node?.tlvOffset ?? context.baseOffset ?? 0,
		depth: node?.depth ?? context.depth,
		...node && issue.contentOffset !== void 0 ? { byteOffset: node.contentOffset + issue.contentOffset } : {}
	};
	return issue.message;
}
//#endregion
//#region src/BaseStringBlock.ts
var BaseStringBlock = class extends BaseBlock {
	static {
		this.NAME = "BaseStringBlock";
	}
	getValue() {
		return this.valueBlock.value;
	}
	setValue(value) {
		this.valueBlock.value = value;
	}
	constructor({ value = "", ...parameters } = {}, stringValueBlockType) {
		super(parameters, stringValueBlockType);
		if (value) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.error = "";
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		const valueError = this.checkValue(this.valueBlock.valueHexView, context);
		if (valueError) {
			this.error = valueError;
			return -1;
		}
		this.fromBuffer(this.valueBlock.valueHexView);
		if (context?.encodingRules === "DER" && this.error) return -1;
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(this.idBlock.tagNumber, this.idBlock.isConstructed, view);
			if (issue) return report(context, issue);
		}
		return "";
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : '${this.valueBlock.value}'`;
	}
};
//#endregion
//#region src/internals/LocalPrimitiveValueBlock.ts
var LocalPrimitiveValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "PrimitiveValueBlock";
	}
	constructor({ isHexOnly = true, ...parameters } = {}) {
		super(parameters);
		this.isHexOnly = isHexOnly;
	}
};
const ORIGINAL_LOCAL_PRIMITIVE_TO_BER = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(LocalPrimitiveValueBlock.prototype), "toBER")?.value;
//#endregion
//#region src/Primitive.ts
var Primitive = class extends BaseBlock {
	static {
		typeStore.Primitive = this;
	}
	static {
		this.NAME = "PRIMITIVE";
	}
	constructor(parameters = {}) {
		super(parameters, LocalPrimitiveValueBlock);
		this.idBlock.isConstructed = false;
	}
};
//#endregion
//#region src/parser.ts
let fastParserRegistry;
function registerFastParser(constructors) {
	fastParserRegistry = {
		Integer: constructors.Integer,
		Null: constructors.Null,
		Sequence: constructors.Sequence
	};
}
function fastParserContext(context) {
	const nodes = Object.getOwnPropertyDescriptor(context, "nodesCount");
	const maxNodes = Object.getOwnPropertyDescriptor(context, "maxNodes");
	const maxContentLength = Object.getOwnPropertyDescriptor(context, "maxContentLength");
	if (!nodes || !("value" in nodes) || nodes.writable !== true) return false;
	if (!maxNodes || !("value" in maxNodes) || !maxContentLength || !("value" in maxContentLength)) return false;
	return typeof nodes.value === "number" && Number.isSafeInteger(nodes.value) && nodes.value >= 0 && typeof maxNodes.value === "number" && Number.isSafeInteger(maxNodes.value) && maxNodes.value >= 0 && typeof maxContentLength.value === "number" && Number.isSafeInteger(maxContentLength.value) && maxContentLength.value >= 0 && nodes.value < maxNodes.value;
}
function fastParserType(store, name, value) {
	const descriptor = Object.getOwnPropertyDescriptor(store, name);
	return !!descriptor && "value" in descriptor && descriptor.value === value;
}
function tryFastFromBER(inputBuffer, inputOffset, inputLength, context) {
	if (context.encodingRules === "DER" && context.heuristic?.active) return void 0;
	const registry = fastParserRegistry;
	if (!registry) return void 0;
	let Constructor;
	let length = 0;
	try {
		if (Object.getPrototypeOf(inputBuffer) !== Uint8Array.prototype) return void 0;
		if (!Number.isSafeInteger(inputOffset) || inputOffset < 0 || !Number.isSafeInteger(inputLength) || inputLength < 2) return;
		if (inputOffset > inputBuffer.byteLength || inputLength > inputBuffer.byteLength - inputOffset) return void 0;
		const tag = inputBuffer[inputOffset];
		if (tag !== 2 && tag !== 5 && tag !== 48) return void 0;
		length = inputBuffer[inputOffset + 1];
		if (length >= 128 || length > inputLength - 2) return void 0;
		if (tag === 5 && length !== 0) return void 0;
		if (!fastParserContext(context)) return void 0;
		if (length > Object.getOwnPropertyDescriptor(context, "maxContentLength").value) return;
		const constructorName = tag === 2 ? "Integer" : tag === 5 ? "Null" : "Sequence";
		Constructor = registry[constructorName];
		if (!fastParserType(typeStore, constructorName, Constructor)) return void 0;
		const identificationFromBER = Object.getOwnPropertyDescriptor(LocalIdentificationBlock.prototype, "fromBER");
		const lengthFromBER = Object.getOwnPropertyDescriptor(LocalLengthBlock.prototype, "fromBER");
		if (!identificationFromBER || !("value" in identificationFromBER) || identificationFromBER.value !== ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER || !lengthFromBER || !("value" in lengthFromBER) || lengthFromBER.value !== ORIGINAL_LOCAL_LENGTH_FROM_BER) return void 0;
	} catch {
		return;
	}
	if (!Constructor) return void 0;
	const result = new Constructor();
	result.idBlock.tagClass = 1;
	result.idBlock.tagNumber = inputBuffer[inputOffset] & 31;
	result.idBlock.isConstructed = inputBuffer[inputOffset] === 48;
	result.idBlock.isHexOnly = false;
	result.idBlock.blockLength = 1;
	result.lenBlock.isIndefiniteForm = false;
	result.lenBlock.longFormUsed = false;
	result.lenBlock.length = length;
	result.lenBlock.blockLength = 1;
	if (context.node) context.node.contentOffset = (context.baseOffset ?? 0) + inputOffset + 2;
	context.nodesCount += 1;
	const resultOffset = result.fromBER(inputBuffer, inputOffset + 2, length, context);
	result.valueBeforeDecodeView = inputBuffer.subarray(inputOffset, inputOffset + result.blockLength);
	return {
		offset: resultOffset,
		result
	};
}
const DEFAULT_MAX_DEPTH = 100;
const DEFAULT_MAX_NODES = 1e4;
const DEFAULT_MAX_CONTENT_LENGTH = 16777216;
const MAX_DEPTH_EXCEEDED_ERROR = "Maximum ASN.1 nesting depth exceeded";
const MAX_NODES_EXCEEDED_ERROR = "Maximum ASN.1 node count exceeded";
const MAX_CONTENT_LENGTH_EXCEEDED_ERROR = "Maximum ASN.1 content length exceeded";
function createFromBerContext(options = {}) {
	if (options.encodingRules === "DER" && options.requireFullInput === false) throw new TypeError("DER requires full input consumption");
	return {
		depth: 0,
		maxDepth: options.maxDepth ?? 100,
		nodesCount: 0,
		maxNodes: options.maxNodes ?? 1e4,
		maxContentLength: options.maxContentLength ?? 16777216,
		parseEmbedded: options.parseEmbedded ?? options.encodingRules !== "DER",
		...options.encodingRules ? { encodingRules: options.encodingRules } : {}
	};
}
function createErrorResult(error) {
	const result = new BaseBlock({}, ValueBlock);
	result.error = error;
	return {
		offset: -1,
		result
	};
}
function checkNodesLimit(context) {
	if (context.encodingRules === "DER" && context.heuristic?.active) {
		if (context.heuristic.nodesSpent >= context.heuristic.maxNodes) {
			context.resourceLimitExceeded = true;
			return MAX_NODES_EXCEEDED_ERROR;
		}
		context.heuristic.nodesSpent += 1;
		return;
	}
	context.nodesCount += 1;
	if (context.nodesCount > context.maxNodes) {
		context.resourceLimitExceeded = true;
		return MAX_NODES_EXCEEDED_ERROR;
	}
}
function withHeuristic(context, callback) {
	if (context.encodingRules !== "DER") {
		const { baseOffset, resourceLimitExceeded } = context;
		try {
			return callback();
		} finally {
			context.baseOffset = baseOffset;
			context.resourceLimitExceeded = resourceLimitExceeded;
		}
	}
	const heuristic = context.heuristic ??= {
		nodesSpent: 0,
		maxNodes: context.maxNodes,
		active: false
	};
	if (heuristic.nodesSpent >= heuristic.maxNodes) return void 0;
	const { node, diagnostic, depth, baseOffset, resourceLimitExceeded } = context;
	const active = heuristic.active;
	heuristic.active = true;
	context.diagnostic = void 0;
	try {
		return callback();
	} finally {
		context.node = node;
		context.diagnostic = diagnostic;
		context.depth = depth;
		context.baseOffset = baseOffset;
		context.resourceLimitExceeded = resourceLimitExceeded;
		heuristic.active = active;
	}
}
function checkContentLengthLimit(inputLength, context) {
	if (inputLength > context.maxContentLength) {
		context.resourceLimitExceeded = true;
		return MAX_CONTENT_LENGTH_EXCEEDED_ERROR;
	}
}
function localFromBERWithChildContext(inputBuffer, inputOffset, inputLength, context) {
	const childDepth = context.depth + 1;
	if (childDepth > context.maxDepth) {
		context.resourceLimitExceeded = true;
		return createErrorResult(MAX_DEPTH_EXCEEDED_ERROR);
	}
	context.depth = childDepth;
	try {
		return localFromBER(inputBuffer, inputOffset, inputLength, context);
	} finally {
		context.depth -= 1;
	}
}
function localChangeType(inputObject, newType) {
	if (inputObject instanceof newType) return inputObject;
	const newObject = new newType();
	newObject.idBlock = inputObject.idBlock;
	newObject.lenBlock = inputObject.lenBlock;
	newObject.warnings = inputObject.warnings;
	newObject.valueBeforeDecodeView = inputObject.valueBeforeDecodeView;
	return newObject;
}
function localFromBER(inputBuffer, inputOffset = 0, inputLength = inputBuffer.length, context = createFromBerContext()) {
	const previousNode = context.node;
	const position = context.encodingRules === "DER" || context.positions ? {
		tlvOffset: (context.baseOffset ?? 0) + inputOffset,
		contentOffset: (context.baseOffset ?? 0) + inputOffset,
		depth: context.depth
	} : void 0;
	if (position) context.node = position;
	try {
		const decoded = localFromBERInternal(inputBuffer, inputOffset, inputLength, context);
		if (position) context.positions?.set(decoded.result, position);
		if (decoded.offset === -1 && context.diagnostic) return {
			...decoded,
			diagnostic: context.diagnostic
		};
		return decoded;
	} finally {
		if (position) context.node = previousNode;
	}
}
function localFromBERInternal(inputBuffer, inputOffset, inputLength, context) {
	const fastResult = tryFastFromBER(inputBuffer, inputOffset, inputLength, context);
	if (fastResult) return fastResult;
	const incomingOffset = inputOffset;
	let returnObject = new BaseBlock({}, ValueBlock);
	if (!checkBufferParams(returnObject, inputBuffer, inputOffset, inputLength)) return {
		offset: -1,
		result: returnObject
	};
	if (Number.isInteger(inputOffset) && Number.isInteger(inputLength) ? inputLength === 0 : inputBuffer.subarray(inputOffset, inputOffset + inputLength).length === 0) {
		returnObject.error = "Zero buffer length";
		return {
			offset: -1,
			result: returnObject
		};
	}
	const nodesLimitError = checkNodesLimit(context);
	if (nodesLimitError) {
		returnObject.error = nodesLimitError;
		return {
			offset: -1,
			result: returnObject
		};
	}
	let resultOffset = returnObject.idBlock.fromBER(inputBuffer, inputOffset, inputLength, context);
	if (returnObject.idBlock.warnings.length) returnObject.warnings.push(...returnObject.idBlock.warnings);
	if (resultOffset === -1) {
		returnObject.error = returnObject.idBlock.error;
		return {
			offset: -1,
			result: returnObject
		};
	}
	inputOffset = resultOffset;
	inputLength -= returnObject.idBlock.blockLength;
	resultOffset = returnObject.lenBlock.fromBER(inputBuffer, inputOffset, inputLength);
	if (returnObject.lenBlock.warnings.length) returnObject.warnings.push(...returnObject.lenBlock.warnings);
	if (resultOffset === -1) {
		returnObject.error = returnObject.lenBlock.error;
		return {
			offset: -1,
			result: returnObject
		};
	}
	inputOffset = resultOffset;
	inputLength -= returnObject.lenBlock.blockLength;
	if (context.node) context.node.contentOffset = (context.baseOffset ?? 0) + inputOffset;
	const valueLength = returnObject.lenBlock.isIndefiniteForm ? inputLength : returnObject.lenBlock.length;
	const contentLengthError = checkContentLengthLimit(valueLength, context);
	if (contentLengthError) {
		returnObject.error = contentLengthError;
		return {
			offset: -1,
			result: returnObject
		};
	}
	if (context.encodingRules === "DER") {
		const identifierEnd = incomingOffset + returnObject.idBlock.blockLength;
		const issue = checkDerHeader(inputBuffer.subarray(incomingOffset, identifierEnd), inputBuffer.subarray(identifierEnd, inputOffset)) ?? (returnObject.idBlock.tagClass === 1 ? checkDerForm(returnObject.idBlock.isHexOnly ? Number.POSITIVE_INFINITY : returnObject.idBlock.tagNumber, returnObject.idBlock.isConstructed) : void 0);
		if (issue) {
			returnObject.error = report(context, issue);
			return {
				offset: -1,
				result: returnObject
			};
		}
		if (valueLength > inputLength) {
			returnObject.error = "End of input reached before message was fully decoded (inconsistent content length)";
			return {
				offset: -1,
				result: returnObject
			};
		}
	}
	if (!returnObject.idBlock.isConstructed && returnObject.lenBlock.isIndefiniteForm) {
		returnObject.error = "Indefinite length form used for primitive encoding form";
		return {
			offset: -1,
			result: returnObject
		};
	}
	let newASN1Type = BaseBlock;
	switch (returnObject.idBlock.tagClass) {
		case 1:
			if (returnObject.idBlock.tagNumber >= 37 && returnObject.idBlock.isHexOnly === false) {
				returnObject.error = "UNIVERSAL 37 and upper tags are reserved by ASN.1 standard";
				return {
					offset: -1,
					result: returnObject
				};
			}
			switch (returnObject.idBlock.tagNumber) {
				case 0:
					if (returnObject.idBlock.isConstructed && returnObject.lenBlock.length > 0) {
						returnObject.error = "Type [UNIVERSAL 0] is reserved";
						return {
							offset: -1,
							result: returnObject
						};
					}
					newASN1Type = typeStore.EndOfContent;
					break;
				case 1:
					newASN1Type = typeStore.Boolean;
					break;
				case 2:
					newASN1Type = typeStore.Integer;
					break;
				case 3:
					newASN1Type = typeStore.BitString;
					break;
				case 4:
					newASN1Type = typeStore.OctetString;
					break;
				case 5:
					newASN1Type = typeStore.Null;
					break;
				case 6:
					newASN1Type = typeStore.ObjectIdentifier;
					break;
				case 10:
					newASN1Type = typeStore.Enumerated;
					break;
				case 12:
					newASN1Type = typeStore.Utf8String;
					break;
				case 13:
					newASN1Type = typeStore.RelativeObjectIdentifier;
					break;
				case 14:
					newASN1Type = typeStore.TIME;
					break;
				case 15:
					returnObject.error = "[UNIVERSAL 15] is reserved by ASN.1 standard";
					return {
						offset: -1,
						result: returnObject
					};
				case 16:
					newASN1Type = typeStore.Sequence;
					break;
				case 17:
					newASN1Type = typeStore.Set;
					break;
				case 18:
					newASN1Type = typeStore.NumericString;
					break;
				case 19:
					newASN1Type = typeStore.PrintableString;
					break;
				case 20:
					newASN1Type = typeStore.TeletexString;
					break;
				case 21:
					newASN1Type = typeStore.VideotexString;
					break;
				case 22:
					newASN1Type = typeStore.IA5String;
					break;
				case 23:
					newASN1Type = typeStore.UTCTime;
					break;
				case 24:
					newASN1Type = typeStore.GeneralizedTime;
					break;
				case 25:
					newASN1Type = typeStore.GraphicString;
					break;
				case 26:
					newASN1Type = typeStore.VisibleString;
					break;
				case 27:
					newASN1Type = typeStore.GeneralString;
					break;
				case 28:
					newASN1Type = typeStore.UniversalString;
					break;
				case 29:
					newASN1Type = typeStore.CharacterString;
					break;
				case 30:
					newASN1Type = typeStore.BmpString;
					break;
				case 31:
					newASN1Type = typeStore.DATE;
					break;
				case 32:
					newASN1Type = typeStore.TimeOfDay;
					break;
				case 33:
					newASN1Type = typeStore.DateTime;
					break;
				case 34:
					newASN1Type = typeStore.Duration;
					break;
				default: {
					const newObject = returnObject.idBlock.isConstructed ? new typeStore.Constructed() : new typeStore.Primitive();
					newObject.idBlock = returnObject.idBlock;
					newObject.lenBlock = returnObject.lenBlock;
					newObject.warnings = returnObject.warnings;
					returnObject = newObject;
				}
			}
			break;
		default: newASN1Type = returnObject.idBlock.isConstructed ? typeStore.Constructed : typeStore.Primitive;
	}
	returnObject = localChangeType(returnObject, newASN1Type);
	resultOffset = returnObject.fromBER(inputBuffer, inputOffset, valueLength, context);
	returnObject.valueBeforeDecodeView = inputBuffer.subarray(incomingOffset, incomingOffset + returnObject.blockLength);
	return {
		offset: resultOffset,
		result: returnObject
	};
}
function fromBER(inputBuffer, options = {}) {
	return fromBERWithContext(inputBuffer, options, createFromBerContext(options));
}
function fromBERWithContext(inputBuffer, options, context, child = false) {
	if (context.encodingRules === "DER" && options.requireFullInput === false) throw new TypeError("DER requires full input consumption");
	if (!inputBuffer.byteLength) {
		const result = new BaseBlock({}, ValueBlock);
		result.error = "Input buffer has zero length";
		return {
			offset: -1,
			result
		};
	}
	const inputView = toUint8Array(inputBuffer);
	const normalizedInput = options.copyInput === false ? inputView : inputView.slice();
	const decoded = child ? localFromBERWithChildContext(normalizedInput, 0, normalizedInput.byteLength, context) : localFromBER(normalizedInput, 0, normalizedInput.byteLength, context);
	if (decoded.offset !== -1 && (options.requireFullInput || context.encodingRules === "DER") && decoded.offset !== normalizedInput.byteLength) {
		const message = "Unexpected data after the first ASN.1 element";
		const diagnostic = {
			code: "TRAILING_DATA",
			message,
			offset: (context.baseOffset ?? 0) + decoded.offset,
			depth: context.depth + (child ? 1 : 0)
		};
		context.diagnostic = diagnostic;
		decoded.result.error = message;
		return {
			offset: -1,
			result: decoded.result,
			diagnostic
		};
	}
	return decoded;
}
//#endregion
//#region src/internals/LocalConstructedValueBlock.ts
function checkLen(indefiniteLength, length) {
	if (indefiniteLength) return 1;
	return length;
}
var LocalConstructedValueBlock = class extends ValueBlock {
	static {
		this.NAME = "ConstructedValueBlock";
	}
	constructor({ value = [], isIndefiniteForm = false, ...parameters } = {}) {
		super(parameters);
		this.value = value;
		this.isIndefiniteForm = isIndefiniteForm;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const view = toUint8Array(inputBuffer);
		const parseContext = context ?? createFromBerContext();
		if (!checkBufferParams(this, view, inputOffset, inputLength)) return -1;
		this.valueBeforeDecodeView = view.subarray(inputOffset, inputOffset + inputLength);
		if (this.valueBeforeDecodeView.length === 0) {
			this.warnings.push("Zero buffer length");
			return inputOffset;
		}
		let currentOffset = inputOffset;
		while (checkLen(this.isIndefiniteForm, inputLength) > 0) {
			const returnObject = localFromBERWithChildContext(view, currentOffset, inputLength, parseContext);
			if (returnObject.offset === -1) {
				this.error = returnObject.result.error;
				this.warnings.push(...returnObject.result.warnings);
				return -1;
			}
			currentOffset = returnObject.offset;
			this.blockLength += returnObject.result.blockLength;
			inputLength -= returnObject.result.blockLength;
			this.value.push(returnObject.result);
			if (this.isIndefiniteForm && returnObject.result.constructor.NAME === "EndOfContent") break;
		}
		if (this.isIndefiniteForm) {
			if (this.value[this.value.length - 1].constructor.NAME === "EndOfContent") this.value.pop();
			else this.warnings.push("No EndOfContent block encoded");
		}
		return currentOffset;
	}
	toBER(sizeOnly, writer) {
		const _writer = writer || new ViewWriter();
		for (let i = 0; i < this.value.length; i++) this.value[i].toBER(sizeOnly, _writer);
		if (!writer) return _writer.final();
		return EMPTY_BUFFER;
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			isIndefiniteForm: this.isIndefiniteForm,
			value: []
		};
		for (const value of this.value) object.value.push(value.toJSON());
		return object;
	}
};
const ORIGINAL_LOCAL_CONSTRUCTED_TO_BER = LocalConstructedValueBlock.prototype.toBER;
//#endregion
//#region src/Constructed.ts
var Constructed = class extends BaseBlock {
	static {
		typeStore.Constructed = this;
	}
	static {
		this.NAME = "CONSTRUCTED";
	}
	constructor(parameters = {}) {
		super(parameters, LocalConstructedValueBlock);
		this.idBlock.isConstructed = true;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		const resultOffset = this.valueBlock.fromBER(inputBuffer, inputOffset, this.lenBlock.isIndefiniteForm ? inputLength : this.lenBlock.length, context);
		if (resultOffset === -1) {
			this.error = this.valueBlock.error;
			return resultOffset;
		}
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		if (!this.valueBlock.error.length) this.blockLength += this.valueBlock.blockLength;
		return resultOffset;
	}
	onAsciiEncoding() {
		const values = [];
		for (const value of this.valueBlock.value) values.push(value.toString("ascii").split("\n").map((o) => `  ${o}`).join("\n"));
		const blockName = this.idBlock.tagClass === 3 ? `[${this.idBlock.tagNumber}]` : this.constructor.NAME;
		return values.length ? `${blockName} :\n${values.join("\n")}` : `${blockName} :`;
	}
};
//#endregion
//#region src/internals/LocalEndOfContentValueBlock.ts
var LocalEndOfContentValueBlock = class extends ValueBlock {
	static {
		this.override = "EndOfContentValueBlock";
	}
	fromBER(inputBuffer, inputOffset, _inputLength) {
		return inputOffset;
	}
	toBER(_sizeOnly) {
		return EMPTY_BUFFER;
	}
};
//#endregion
//#region src/EndOfContent.ts
var EndOfContent = class extends BaseBlock {
	static {
		typeStore.EndOfContent = this;
	}
	static {
		this.NAME = END_OF_CONTENT_NAME;
	}
	constructor(parameters = {}) {
		super(parameters, LocalEndOfContentValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 0;
	}
};
//#endregion
//#region src/Null.ts
var Null = class extends BaseBlock {
	static {
		typeStore.Null = this;
	}
	static {
		this.NAME = "NULL";
	}
	constructor(parameters = {}) {
		super(parameters, ValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 5;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		if (context?.encodingRules === "DER") {
			const inputView = toUint8Array(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(5, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (this.lenBlock.length > 0) this.warnings.push("Non-zero length of value block for Null type");
		if (!this.idBlock.error.length) this.blockLength += this.idBlock.blockLength;
		if (!this.lenBlock.error.length) this.blockLength += this.lenBlock.blockLength;
		this.blockLength += inputLength;
		if (inputOffset + inputLength > inputBuffer.byteLength) {
			this.error = "End of input reached before message was fully decoded (inconsistent offset and length values)";
			return -1;
		}
		return inputOffset + inputLength;
	}
	toBER(sizeOnly, writer) {
		const retBuf = /* @__PURE__ */ new ArrayBuffer(2);
		if (!sizeOnly) {
			const retView = new Uint8Array(retBuf);
			retView[0] = 5;
			retView[1] = 0;
		}
		if (writer) writer.write(retBuf);
		return retBuf;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME}`;
	}
};
//#endregion
//#region src/internals/LocalBooleanValueBlock.ts
var LocalBooleanValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "BooleanValueBlock";
	}
	get value() {
		for (const octet of this.valueHexView) if (octet > 0) return true;
		return false;
	}
	set value(value) {
		this.valueHexView[0] = value ? 255 : 0;
	}
	constructor({ value, ...parameters } = {}) {
		super(parameters);
		if (parameters.valueHex) this.valueHexView = toUint8Array(parameters.valueHex);
		else this.valueHexView = /* @__PURE__ */ new Uint8Array(1);
		if (value) this.value = value;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const inputView = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		this.valueHexView = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(1, false, this.valueHexView);
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (inputLength > 1) this.warnings.push("Boolean value encoded in more then 1 octet");
		this.isHexOnly = true;
		if (inputLength > 1 && !isMinimal(this.valueHexView)) this.warnings.push("Needlessly long format");
		this.blockLength = inputLength;
		return inputOffset + inputLength;
	}
	toBER() {
		return this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
//#endregion
//#region src/Boolean.ts
var build_Boolean = class extends BaseBlock {
	static {
		typeStore.Boolean = this;
	}
	getValue() {
		return this.valueBlock.value;
	}
	setValue(value) {
		this.valueBlock.value = value;
	}
	static {
		this.NAME = "BOOLEAN";
	}
	constructor(parameters = {}) {
		super(parameters, LocalBooleanValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 1;
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.getValue()}`;
	}
};
//#endregion
//#region src/internals/LocalOctetStringValueBlock.ts
var LocalOctetStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	static {
		this.NAME = "OctetStringValueBlock";
	}
	constructor({ isConstructed = false, ...parameters } = {}) {
		super(parameters);
		this.isConstructed = isConstructed;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		let resultOffset = 0;
		if (this.isConstructed) {
			this.isHexOnly = false;
			resultOffset = LocalConstructedValueBlock.prototype.fromBER.call(this, inputBuffer, inputOffset, inputLength, context);
			if (resultOffset === -1) return resultOffset;
			for (let i = 0; i < this.value.length; i++) {
				const currentBlockName = this.value[i].constructor.NAME;
				if (currentBlockName === "EndOfContent") {
					if (this.isIndefiniteForm) break;
					else {
						this.error = "EndOfContent is unexpected, OCTET STRING may consists of OCTET STRINGs only";
						return -1;
					}
				}
				if (currentBlockName !== "OCTET STRING") {
					this.error = "OCTET STRING may consists of OCTET STRINGs only";
					return -1;
				}
			}
		} else {
			this.isHexOnly = true;
			resultOffset = super.fromBER(inputBuffer, inputOffset, inputLength);
			this.blockLength = inputLength;
		}
		return resultOffset;
	}
	toBER(sizeOnly, writer) {
		if (this.isConstructed) return LocalConstructedValueBlock.prototype.toBER.call(this, sizeOnly, writer);
		return sizeOnly ? new ArrayBuffer(this.valueHexView.byteLength) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_OCTET_STRING_TO_BER = LocalOctetStringValueBlock.prototype.toBER;
//#endregion
//#region src/OctetString.ts
var build_OctetString = class OctetString extends BaseBlock {
	static {
		typeStore.OctetString = this;
	}
	static {
		this.NAME = OCTET_STRING_NAME;
	}
	constructor({ idBlock = {}, lenBlock = {}, ...parameters } = {}) {
		parameters.isConstructed ??= !!parameters.value?.length;
		super({
			idBlock: {
				isConstructed: parameters.isConstructed,
				...idBlock
			},
			lenBlock: {
				...lenBlock,
				isIndefiniteForm: !!parameters.isIndefiniteForm
			},
			...parameters
		}, LocalOctetStringValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 4;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isConstructed = this.idBlock.isConstructed;
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		if (inputLength === 0) {
			if (this.idBlock.error.length === 0) this.blockLength += this.idBlock.blockLength;
			if (this.lenBlock.error.length === 0) this.blockLength += this.lenBlock.blockLength;
			return inputOffset;
		}
		if (!this.valueBlock.isConstructed && context?.parseEmbedded !== false) {
			const buf = (inputBuffer instanceof ArrayBuffer ? new Uint8Array(inputBuffer) : inputBuffer).subarray(inputOffset, inputOffset + inputLength);
			try {
				if (buf.byteLength) {
					const parseContext = context ?? createFromBerContext();
					const asn = withHeuristic(parseContext, () => {
						parseContext.baseOffset = parseContext.node?.contentOffset ?? (parseContext.baseOffset ?? 0) + inputOffset;
						return localFromBERWithChildContext(buf, 0, buf.byteLength, parseContext);
					});
					if (asn && asn.offset !== -1 && asn.offset === inputLength) this.valueBlock.value = [asn.result];
				}
			} catch {}
		}
		return super.fromBER(inputBuffer, inputOffset, inputLength, context);
	}
	onAsciiEncoding() {
		if (this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length) return Constructed.prototype.onAsciiEncoding.call(this);
		return `${this.constructor.NAME} : ${encode(this.valueBlock.valueHexView)}`;
	}
	getValue() {
		if (!this.idBlock.isConstructed) return this.valueBlock.valueHexView.slice().buffer;
		const array = [];
		for (const content of this.valueBlock.value) if (content instanceof OctetString) array.push(content.valueBlock.valueHexView);
		return concat(array);
	}
};
//#endregion
//#region src/internals/LocalBitStringValueBlock.ts
var LocalBitStringValueBlock = class extends HexBlock(LocalConstructedValueBlock) {
	static {
		this.NAME = "BitStringValueBlock";
	}
	constructor({ unusedBits = 0, isConstructed = false, ...parameters } = {}) {
		super(parameters);
		this.unusedBits = unusedBits;
		this.isConstructed = isConstructed;
		this.blockLength = this.valueHexView.byteLength;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		if (context?.encodingRules === "DER") {
			const inputView = toUint8Array(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(3, this.isConstructed, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		if (!inputLength) return inputOffset;
		let resultOffset = -1;
		if (this.isConstructed) {
			resultOffset = LocalConstructedValueBlock.prototype.fromBER.call(this, inputBuffer, inputOffset, inputLength, context);
			if (resultOffset === -1) return resultOffset;
			for (const value of this.value) {
				const currentBlockName = value.constructor.NAME;
				if (currentBlockName === "EndOfContent") {
					if (this.isIndefiniteForm) break;
					else {
						this.error = "EndOfContent is unexpected, BIT STRING may consists of BIT STRINGs only";
						return -1;
					}
				}
				if (currentBlockName !== "BIT STRING") {
					this.error = "BIT STRING may consists of BIT STRINGs only";
					return -1;
				}
				const valueBlock = value.valueBlock;
				if (this.unusedBits > 0 && valueBlock.unusedBits > 0) {
					this.error = "Using of \"unused bits\" inside constructive BIT STRING allowed for least one only";
					return -1;
				}
				this.unusedBits = valueBlock.unusedBits;
			}
			return resultOffset;
		}
		const inputView = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		this.unusedBits = intBuffer[0];
		if (this.unusedBits > 7) {
			this.error = "Unused bits for BitString must be in range 0-7";
			return -1;
		}
		if (!this.unusedBits && context?.parseEmbedded !== false) {
			const buf = intBuffer.subarray(1);
			try {
				if (buf.byteLength) {
					const parseContext = context ?? createFromBerContext();
					const asn = withHeuristic(parseContext, () => {
						parseContext.baseOffset = (parseContext.node?.contentOffset ?? (parseContext.baseOffset ?? 0) + inputOffset) + 1;
						return localFromBERWithChildContext(buf, 0, buf.byteLength, parseContext);
					});
					if (asn && asn.offset !== -1 && asn.offset === inputLength - 1) this.value = [asn.result];
				}
			} catch {}
		}
		this.valueHexView = intBuffer.subarray(1);
		this.blockLength = intBuffer.length;
		return inputOffset + inputLength;
	}
	toBER(sizeOnly, writer) {
		if (this.isConstructed) return LocalConstructedValueBlock.prototype.toBER.call(this, sizeOnly, writer);
		if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength + 1);
		if (!this.valueHexView.byteLength) {
			const empty = /* @__PURE__ */ new Uint8Array(1);
			empty[0] = 0;
			return empty.buffer;
		}
		const retView = new Uint8Array(this.valueHexView.length + 1);
		retView[0] = this.unusedBits;
		retView.set(this.valueHexView, 1);
		return retView.buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			unusedBits: this.unusedBits,
			isConstructed: this.isConstructed
		};
	}
};
const ORIGINAL_LOCAL_BIT_STRING_TO_BER = LocalBitStringValueBlock.prototype.toBER;
//#endregion
//#region src/BitString.ts
var BitString = class extends BaseBlock {
	static {
		typeStore.BitString = this;
	}
	static {
		this.NAME = BIT_STRING_NAME;
	}
	constructor({ idBlock = {}, lenBlock = {}, ...parameters } = {}) {
		parameters.isConstructed ??= !!parameters.value?.length;
		super({
			idBlock: {
				isConstructed: parameters.isConstructed,
				...idBlock
			},
			lenBlock: {
				...lenBlock,
				isIndefiniteForm: !!parameters.isIndefiniteForm
			},
			...parameters
		}, LocalBitStringValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 3;
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.valueBlock.isConstructed = this.idBlock.isConstructed;
		this.valueBlock.isIndefiniteForm = this.lenBlock.isIndefiniteForm;
		return super.fromBER(inputBuffer, inputOffset, inputLength, context);
	}
	onAsciiEncoding() {
		if (this.valueBlock.isConstructed || this.valueBlock.value && this.valueBlock.value.length) return Constructed.prototype.onAsciiEncoding.call(this);
		else {
			const bits = [];
			const valueHex = this.valueBlock.valueHexView;
			for (const byte of valueHex) bits.push(byte.toString(2).padStart(8, "0"));
			const bitsStr = bits.join("");
			return `${this.constructor.NAME} : ${bitsStr.substring(0, bitsStr.length - this.valueBlock.unusedBits)}`;
		}
	}
};
//#endregion
//#region src/internals/LocalIntegerValueBlock.ts
var LocalIntegerValueBlock = class extends HexBlock(ValueBlock) {
	setValueHex() {
		if (this.valueHexView.length >= 4) {
			this.warnings.push("Too big Integer for decoding, hex only");
			this.isHexOnly = true;
			this._valueDec = 0;
		} else {
			this.isHexOnly = false;
			if (this.valueHexView.length > 0) {
				if (!isMinimal(this.valueHexView)) this.warnings.push("Needlessly long format");
				this._valueDec = int_decode(this.valueHexView);
			}
		}
	}
	static {
		this.NAME = "IntegerValueBlock";
	}
	static {
		Object.defineProperty(this.prototype, "valueHex", {
			set: function(v) {
				this.valueHexView = new Uint8Array(v);
				this.setValueHex();
			},
			get: function() {
				return this.valueHexView.slice().buffer;
			}
		});
	}
	constructor({ value, ...parameters } = {}) {
		super(parameters);
		this._valueDec = 0;
		if (parameters.valueHex) this.setValueHex();
		if (value !== void 0) this.valueDec = value;
	}
	set valueDec(v) {
		if (!Number.isInteger(v)) throw new RangeError(`Integer value must be an integer, got ${v}`);
		this.valueHexView = int_encode(BigInt(v));
		this.isHexOnly = false;
		this._valueDec = v;
	}
	get valueDec() {
		return this._valueDec;
	}
	fromDER(inputBuffer, inputOffset, inputLength, expectedLength = 0) {
		const offset = this.fromBER(inputBuffer, inputOffset, inputLength);
		if (offset === -1) return offset;
		const view = this.valueHexView;
		if (view[0] === 0 && (view[1] & 128) !== 0) this.valueHexView = view.subarray(1);
		else if (expectedLength !== 0) {
			if (view.length < expectedLength) {
				if (expectedLength - view.length > 1) expectedLength = view.length + 1;
				this.valueHexView = view.subarray(expectedLength - view.length);
			}
		}
		return offset;
	}
	toDER(sizeOnly = false) {
		const view = this.valueHexView;
		switch (true) {
			case (view[0] & 128) !== 0:
				{
					const updatedView = new Uint8Array(this.valueHexView.length + 1);
					updatedView[0] = 0;
					updatedView.set(view, 1);
					this.valueHexView = updatedView;
				}
				break;
			case view[0] === 0 && (view[1] & 128) === 0: this.valueHexView = this.valueHexView.subarray(1);
		}
		return this.toBER(sizeOnly);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		const resultOffset = super.fromBER(inputBuffer, inputOffset, inputLength, context);
		if (resultOffset === -1) return resultOffset;
		if (context?.encodingRules === "DER") {
			const issue = checkPrimitiveEncoding(2, false, this.valueHexView);
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		this.setValueHex();
		return resultOffset;
	}
	toBER(sizeOnly) {
		return sizeOnly ? new ArrayBuffer(this.valueHexView.length) : this.valueHexView.slice().buffer;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
	toString() {
		return bytesToSignedBigInt(this.valueHexView).toString(10);
	}
};
const ORIGINAL_LOCAL_INTEGER_TO_BER = LocalIntegerValueBlock.prototype.toBER;
const ORIGINAL_LOCAL_INTEGER_TO_STRING = LocalIntegerValueBlock.prototype.toString;
//#endregion
//#region src/Integer.ts
var Integer = class Integer extends BaseBlock {
	static {
		typeStore.Integer = this;
	}
	static {
		this.NAME = "INTEGER";
	}
	constructor(parameters = {}) {
		super(parameters, LocalIntegerValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 2;
	}
	toBigInt() {
		const valueBlock = this.valueBlock;
		const toString = valueBlock.toString;
		if (toString === ORIGINAL_LOCAL_INTEGER_TO_STRING) return bytesToSignedBigInt(valueBlock.valueHexView);
		return BigInt(Reflect.apply(toString, valueBlock, []));
	}
	static fromBigInt(value) {
		return new Integer({ valueHex: signedBigIntToBytes(BigInt(value)) });
	}
	convertToDER() {
		const integer = new Integer({ valueHex: this.valueBlock.valueHexView });
		integer.valueBlock.toDER();
		return integer;
	}
	convertFromDER() {
		return new Integer({ valueHex: this.valueBlock.valueHexView[0] === 0 ? this.valueBlock.valueHexView.subarray(1) : this.valueBlock.valueHexView });
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString()}`;
	}
};
//#endregion
//#region src/Enumerated.ts
var Enumerated = class extends Integer {
	static {
		typeStore.Enumerated = this;
	}
	static {
		this.NAME = "ENUMERATED";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 10;
	}
};
//#endregion
//#region src/internals/oidUtils.ts
const MAX_SAFE_SID = BigInt(Number.MAX_SAFE_INTEGER);
const typedArrayName = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag).get;
function resetOidValue(block) {
	block.value = [];
	block.error = "";
	block.warnings = [];
	block.blockLength = 0;
	block.valueBeforeDecodeView = EMPTY_VIEW;
}
function syncOidError(block) {
	block.error = block.idBlock.error || block.lenBlock.error || block.valueBlock.error;
}
function setOidError(block, error) {
	block.error = error;
	if (block.strict) throw new Error(error);
}
function assertStrictOidEncodable(block) {
	if (block.strict) {
		const error = block.error || validateOidSids(block.value);
		if (error) setOidError(block, error);
	}
}
function validateOidSids(sids) {
	if (!Array.isArray(sids) || !sids.length) return "OID value is empty";
	for (const sid of sids) {
		if (!sid || typeof sid.isHexOnly !== "boolean") return "Invalid SID";
		if (sid.error) return sid.error;
		if (!sid.isHexOnly) {
			if (!Number.isSafeInteger(sid.valueDec) || sid.valueDec < 0) return "SID value must be a non-negative safe integer";
			continue;
		}
		const digits = sid.valueHexView;
		if (typedArrayName.call(digits) !== "Uint8Array" || !digits.length || sid.blockLength !== digits.length) return "Invalid hex-only SID length";
		if (digits.length > 1 && digits[0] === 0) return "Non-minimal hex-only SID encoding";
		for (const digit of digits) if (digit > 127) return "Invalid base-128 SID digit";
	}
	return "";
}
function parseOidComponents(value) {
	const components = [];
	for (const part of value.split(".")) {
		const component = part.trim();
		if (!/^(?:\+?[0-9]+|-0+)$/.test(component)) return void 0;
		components.push(BigInt(component));
	}
	return components;
}
function getSidValue(sid) {
	if (!sid.isHexOnly) return sid.valueDec;
	const digits = sid.valueHexView;
	if (!digits.length) return 0n;
	const packed = new Uint8Array(Math.ceil(digits.length * 7 / 8));
	let bits = packed.length * 8 - digits.length * 7;
	let accumulator = 0;
	let offset = 0;
	for (const digit of digits) {
		if (digit > 127) throw new RangeError("Invalid base-128 SID digit");
		accumulator = accumulator << 7 | digit;
		bits += 7;
		if (bits >= 8) {
			bits -= 8;
			packed[offset++] = accumulator >> bits;
			accumulator &= (1 << bits) - 1;
		}
	}
	return BigInt(`0x${encode(packed)}`);
}
function setSidValue(sid, value) {
	const digits = encodeBase128(value);
	sid.valueDec = -1;
	sid.isHexOnly = false;
	sid.valueHexView = digits ?? EMPTY_VIEW;
	sid.blockLength = digits?.length ?? 0;
	sid.error = "";
	sid.warnings = [];
	if (!digits) {
		sid.error = "Error during encoding SID value";
		return;
	}
	if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
	else {
		sid.isHexOnly = true;
		sid.warnings.push("Too big SID for decoding, hex only");
	}
}
//#endregion
//#region src/internals/LocalSidValueBlock.ts
var LocalSidValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "sidBlock";
	}
	constructor({ valueDec = -1, isFirstSid = false, ...parameters } = {}) {
		super(parameters);
		this.valueDec = valueDec;
		this.isFirstSid = isFirstSid;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		if (!inputLength) return inputOffset;
		const inputView = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (this.blockLength === 0 && Number.isInteger(inputOffset) && Number.isInteger(inputLength)) {
			let sidLength = 0;
			while (sidLength < inputLength) {
				const octet = intBuffer[sidLength];
				sidLength++;
				if ((octet & 128) === 0) break;
			}
			this.blockLength = sidLength;
			this.valueHexView = new Uint8Array(sidLength);
			for (let i = 0; i < sidLength; i++) this.valueHexView[i] = intBuffer[i] & 127;
		} else {
			this.valueHexView = new Uint8Array(inputLength);
			for (let i = 0; i < inputLength; i++) {
				this.valueHexView[i] = intBuffer[i] & 127;
				this.blockLength++;
				if ((intBuffer[i] & 128) === 0) break;
			}
			const tempView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength; i++) tempView[i] = this.valueHexView[i];
			this.valueHexView = tempView;
		}
		if ((intBuffer[this.blockLength - 1] & 128) !== 0) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		if (this.blockLength > 1 && this.valueHexView[0] === 0) this.warnings.push("Needlessly long format of SID encoding");
		const valueDec = this.blockLength <= 8 ? decodeBase128(this.valueHexView) : void 0;
		if (valueDec !== void 0) this.valueDec = valueDec;
		else {
			this.isHexOnly = true;
			this.warnings.push("Too big SID for decoding, hex only");
		}
		return inputOffset + this.blockLength;
	}
	set valueBigInt(value) {
		setSidValue(this, BigInt(value));
	}
	toBER(sizeOnly) {
		if (this.isHexOnly) {
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			const curView = this.valueHexView;
			const retView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength - 1; i++) retView[i] = curView[i] | 128;
			retView[this.blockLength - 1] = curView[this.blockLength - 1];
			return toArrayBuffer(retView);
		}
		const encodedBuf = encodeBase128(this.valueDec);
		if (!encodedBuf) {
			this.error = "Error during encoding SID value";
			return EMPTY_BUFFER;
		}
		const retView = new Uint8Array(encodedBuf.byteLength);
		if (!sizeOnly) {
			const len = encodedBuf.byteLength - 1;
			for (let i = 0; i < len; i++) retView[i] = encodedBuf[i] | 128;
			retView[len] = encodedBuf[len];
		}
		return toArrayBuffer(retView);
	}
	toString() {
		const value = getSidValue(this);
		if (!this.isFirstSid) return value.toString();
		if (typeof value === "bigint") {
			if (value < 40n) return `0.${value}`;
			if (value < 80n) return `1.${value - 40n}`;
			return `2.${value - 80n}`;
		}
		if (value < 40) return `0.${value}`;
		if (value < 80) return `1.${value - 40}`;
		return `2.${value - 80}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec,
			isFirstSid: this.isFirstSid
		};
	}
};
//#endregion
//#region src/internals/LocalObjectIdentifierValueBlock.ts
var LocalObjectIdentifierValueBlock = class extends ValueBlock {
	static {
		this.NAME = "ObjectIdentifierValueBlock";
	}
	constructor({ value, strict = false, ...parameters } = {}) {
		super(parameters);
		this.value = [];
		this.strict = strict;
		if (value !== void 0 && value !== null && (strict || value !== "")) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		resetOidValue(this);
		if (context?.encodingRules === "DER") {
			const inputView = toUint8Array(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(6, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		let resultOffset = inputOffset;
		while (inputLength > 0) {
			const sidBlock = new LocalSidValueBlock();
			resultOffset = sidBlock.fromBER(inputBuffer, resultOffset, inputLength);
			if (resultOffset === -1) {
				this.value = [];
				this.blockLength = 0;
				this.error = sidBlock.error;
				return resultOffset;
			}
			if (this.value.length === 0) sidBlock.isFirstSid = true;
			this.blockLength += sidBlock.blockLength;
			inputLength -= sidBlock.blockLength;
			this.value.push(sidBlock);
		}
		return resultOffset;
	}
	toBER(sizeOnly) {
		assertStrictOidEncodable(this);
		const retBuffers = [];
		for (let i = 0; i < this.value.length; i++) {
			const valueBuf = this.value[i].toBER(sizeOnly);
			if (valueBuf.byteLength === 0) {
				setOidError(this, this.value[i].error || (this.strict ? "Error during encoding SID value" : ""));
				return EMPTY_BUFFER;
			}
			retBuffers.push(valueBuf);
		}
		return concat(retBuffers);
	}
	fromString(string) {
		resetOidValue(this);
		const components = parseOidComponents(string);
		if (!components || components.length < 2) {
			setOidError(this, "Object identifier must contain at least two non-negative decimal components");
			return;
		}
		const [root, second] = components;
		if (root > 2n || root < 2n && second > 39n) {
			setOidError(this, "Invalid first two object identifier components");
			return;
		}
		const values = [root * 40n + second, ...components.slice(2)];
		this.value = values.map((value, index) => {
			const sid = new LocalSidValueBlock({ isFirstSid: index === 0 });
			if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
			else sid.valueBigInt = value;
			return sid;
		});
	}
	toString() {
		return this.value.map((sid, index) => {
			const value = getSidValue(sid);
			if (index !== 0) return value.toString();
			if (typeof value === "bigint") {
				if (value < 40n) return `0.${value}`;
				if (value < 80n) return `1.${value - 40n}`;
				return `2.${value - 80n}`;
			}
			if (value < 40) return `0.${value}`;
			if (value < 80) return `1.${value - 40}`;
			return `2.${value - 80}`;
		}).join(".");
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let i = 0; i < this.value.length; i++) object.sidArray.push(this.value[i].toJSON());
		return object;
	}
};
//#endregion
//#region src/ObjectIdentifier.ts
var ObjectIdentifier = class extends BaseBlock {
	static {
		typeStore.ObjectIdentifier = this;
	}
	static {
		this.NAME = "OBJECT IDENTIFIER";
	}
	get strict() {
		return this.valueBlock.strict;
	}
	set strict(value) {
		this.valueBlock.strict = value;
	}
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(value) {
		try {
			this.valueBlock.fromString(value);
		} finally {
			syncOidError(this);
		}
	}
	constructor(parameters = {}) {
		super(parameters, LocalObjectIdentifierValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 6;
		syncOidError(this);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.blockLength = 0;
		try {
			return super.fromBER(inputBuffer, inputOffset, inputLength, context);
		} finally {
			syncOidError(this);
		}
	}
	toBER(sizeOnly, writer) {
		try {
			return super.toBER(sizeOnly, writer);
		} finally {
			syncOidError(this);
		}
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
//#endregion
//#region src/internals/LocalRelativeSidValueBlock.ts
var LocalRelativeSidValueBlock = class extends HexBlock(LocalBaseBlock) {
	static {
		this.NAME = "relativeSidBlock";
	}
	constructor({ valueDec = 0, ...parameters } = {}) {
		super(parameters);
		this.valueDec = valueDec;
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		if (inputLength === 0) return inputOffset;
		const inputView = toUint8Array(inputBuffer);
		if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
		const intBuffer = inputView.subarray(inputOffset, inputOffset + inputLength);
		if (this.blockLength === 0 && Number.isInteger(inputOffset) && Number.isInteger(inputLength)) {
			let sidLength = 0;
			while (sidLength < inputLength) {
				const octet = intBuffer[sidLength];
				sidLength++;
				if ((octet & 128) === 0) break;
			}
			this.blockLength = sidLength;
			this.valueHexView = new Uint8Array(sidLength);
			for (let i = 0; i < sidLength; i++) this.valueHexView[i] = intBuffer[i] & 127;
		} else {
			this.valueHexView = new Uint8Array(inputLength);
			for (let i = 0; i < inputLength; i++) {
				this.valueHexView[i] = intBuffer[i] & 127;
				this.blockLength++;
				if ((intBuffer[i] & 128) === 0) break;
			}
			const tempView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength; i++) tempView[i] = this.valueHexView[i];
			this.valueHexView = tempView;
		}
		if ((intBuffer[this.blockLength - 1] & 128) !== 0) {
			this.error = "End of input reached before message was fully decoded";
			return -1;
		}
		if (this.blockLength > 1 && this.valueHexView[0] === 0) this.warnings.push("Needlessly long format of SID encoding");
		const valueDec = this.blockLength <= 8 ? decodeBase128(this.valueHexView) : void 0;
		if (valueDec !== void 0) this.valueDec = valueDec;
		else {
			this.isHexOnly = true;
			this.warnings.push("Too big SID for decoding, hex only");
		}
		return inputOffset + this.blockLength;
	}
	toBER(sizeOnly) {
		if (this.isHexOnly) {
			if (sizeOnly) return new ArrayBuffer(this.valueHexView.byteLength);
			const curView = this.valueHexView;
			const retView = new Uint8Array(this.blockLength);
			for (let i = 0; i < this.blockLength - 1; i++) retView[i] = curView[i] | 128;
			retView[this.blockLength - 1] = curView[this.blockLength - 1];
			return retView.buffer;
		}
		const encodedBuf = encodeBase128(this.valueDec);
		if (!encodedBuf) {
			this.error = "Error during encoding SID value";
			return EMPTY_BUFFER;
		}
		const retView = new Uint8Array(encodedBuf.byteLength);
		if (!sizeOnly) {
			const len = encodedBuf.byteLength - 1;
			for (let i = 0; i < len; i++) retView[i] = encodedBuf[i] | 128;
			retView[len] = encodedBuf[len];
		}
		return retView.buffer;
	}
	toString() {
		return getSidValue(this).toString();
	}
	toJSON() {
		return {
			...super.toJSON(),
			valueDec: this.valueDec
		};
	}
};
//#endregion
//#region src/internals/LocalRelativeObjectIdentifierValueBlock.ts
var LocalRelativeObjectIdentifierValueBlock = class extends ValueBlock {
	static {
		this.NAME = "RelativeObjectIdentifierValueBlock";
	}
	constructor({ value, strict = false, ...parameters } = {}) {
		super(parameters);
		this.value = [];
		this.strict = strict;
		if (value !== void 0 && value !== null && (strict || value !== "")) this.fromString(value);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		resetOidValue(this);
		if (context?.encodingRules === "DER") {
			const inputView = toUint8Array(inputBuffer);
			if (!checkBufferParams(this, inputView, inputOffset, inputLength)) return -1;
			const issue = checkPrimitiveEncoding(13, false, inputView.subarray(inputOffset, inputOffset + inputLength));
			if (issue) {
				this.error = report(context, issue);
				return -1;
			}
		}
		let resultOffset = inputOffset;
		while (inputLength > 0) {
			const sidBlock = new LocalRelativeSidValueBlock();
			resultOffset = sidBlock.fromBER(inputBuffer, resultOffset, inputLength);
			if (resultOffset === -1) {
				this.value = [];
				this.blockLength = 0;
				this.error = sidBlock.error;
				return resultOffset;
			}
			this.blockLength += sidBlock.blockLength;
			inputLength -= sidBlock.blockLength;
			this.value.push(sidBlock);
		}
		return resultOffset;
	}
	toBER(sizeOnly, _writer) {
		assertStrictOidEncodable(this);
		const retBuffers = [];
		for (let i = 0; i < this.value.length; i++) {
			const valueBuf = this.value[i].toBER(sizeOnly);
			if (valueBuf.byteLength === 0) {
				setOidError(this, this.value[i].error || (this.strict ? "Error during encoding SID value" : ""));
				return EMPTY_BUFFER;
			}
			retBuffers.push(valueBuf);
		}
		return concat(retBuffers);
	}
	fromString(string) {
		resetOidValue(this);
		const components = parseOidComponents(string);
		if (!components) {
			setOidError(this, "Relative object identifier must contain non-negative decimal components");
			return false;
		}
		this.value = components.map((value) => {
			const sid = new LocalRelativeSidValueBlock();
			if (value <= MAX_SAFE_SID) sid.valueDec = Number(value);
			else setSidValue(sid, value);
			return sid;
		});
		return true;
	}
	toString() {
		return this.value.map((sid) => getSidValue(sid).toString()).join(".");
	}
	toJSON() {
		const object = {
			...super.toJSON(),
			value: this.toString(),
			sidArray: []
		};
		for (let i = 0; i < this.value.length; i++) object.sidArray.push(this.value[i].toJSON());
		return object;
	}
};
//#endregion
//#region src/RelativeObjectIdentifier.ts
var RelativeObjectIdentifier = class extends BaseBlock {
	static {
		typeStore.RelativeObjectIdentifier = this;
	}
	get strict() {
		return this.valueBlock.strict;
	}
	set strict(value) {
		this.valueBlock.strict = value;
	}
	getValue() {
		return this.valueBlock.toString();
	}
	setValue(value) {
		try {
			this.valueBlock.fromString(value);
		} finally {
			syncOidError(this);
		}
	}
	static {
		this.NAME = "RelativeObjectIdentifier";
	}
	constructor(parameters = {}) {
		super(parameters, LocalRelativeObjectIdentifierValueBlock);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 13;
		syncOidError(this);
	}
	fromBER(inputBuffer, inputOffset, inputLength, context) {
		this.blockLength = 0;
		try {
			return super.fromBER(inputBuffer, inputOffset, inputLength, context);
		} finally {
			syncOidError(this);
		}
	}
	toBER(sizeOnly, writer) {
		try {
			return super.toBER(sizeOnly, writer);
		} finally {
			syncOidError(this);
		}
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.valueBlock.toString() || "empty"}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.getValue()
		};
	}
};
//#endregion
//#region src/Sequence.ts
var Sequence = class extends Constructed {
	static {
		typeStore.Sequence = this;
	}
	static {
		this.NAME = "SEQUENCE";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 16;
	}
};
//#endregion
//#region src/Set.ts
var build_Set = class extends Constructed {
	static {
		typeStore.Set = this;
	}
	static {
		this.NAME = "SET";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 17;
	}
};
//#endregion
//#region src/internals/LocalStringValueBlock.ts
var LocalStringValueBlock = class extends HexBlock(ValueBlock) {
	static {
		this.NAME = "StringValueBlock";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.isHexOnly = true;
		this.value = "";
	}
	toJSON() {
		return {
			...super.toJSON(),
			value: this.value
		};
	}
};
//#endregion
//#region src/internals/LocalSimpleStringValueBlock.ts
var LocalSimpleStringValueBlock = class extends LocalStringValueBlock {
	static {
		this.NAME = "SimpleStringValueBlock";
	}
};
//#endregion
//#region src/internals/stringUtils.ts
function bytesToString(view) {
	const chunkSize = 8192;
	if (view.length <= chunkSize) return String.fromCharCode.apply(null, view);
	const chunks = [];
	for (let offset = 0; offset < view.length; offset += chunkSize) chunks.push(String.fromCharCode.apply(null, view.subarray(offset, offset + chunkSize)));
	return chunks.join("");
}
//#endregion
//#region src/internals/LocalSimpleStringBlock.ts
var LocalSimpleStringBlock = class extends BaseStringBlock {
	static {
		this.NAME = "SIMPLE STRING";
	}
	constructor({ ...parameters } = {}) {
		super(parameters, LocalSimpleStringValueBlock);
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.value = bytesToString(toUint8Array(inputBuffer));
	}
	fromString(inputString) {
		const strLen = inputString.length;
		const view = this.valueBlock.valueHexView = new Uint8Array(strLen);
		for (let i = 0; i < strLen; i++) view[i] = inputString.charCodeAt(i);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/internals/LocalUtf8StringValueBlock.ts
const strictUtf8Decoder = new TextDecoder("utf-8", {
	fatal: true,
	ignoreBOM: true
});
const LONE_SURROGATE = /\p{Cs}/u;
var LocalUtf8StringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "Utf8StringValueBlock";
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.valueHexView = toUint8Array(inputBuffer);
		try {
			this.valueBlock.value = strictUtf8Decoder.decode(this.valueBlock.valueHexView);
		} catch (ex) {
			this.warnings.push(`Error during "decodeURIComponent": ${ex}, using raw string`);
			this.valueBlock.value = binary_encode(inputBuffer);
		}
	}
	fromString(inputString) {
		if (LONE_SURROGATE.test(inputString)) throw new TypeError("The string contains lone surrogates and cannot be encoded as UTF-8");
		this.valueBlock.valueHexView = utf8_encode(inputString);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/Utf8String.ts
var Utf8String = class extends LocalUtf8StringValueBlock {
	static {
		typeStore.Utf8String = this;
	}
	static {
		this.NAME = "UTF8String";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 12;
	}
};
//#endregion
//#region src/internals/LocalBmpStringValueBlock.ts
var LocalBmpStringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "BmpStringValueBlock";
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const error = super.checkValue(view, context);
			if (error) return error;
		}
		return view.length % 2 !== 0 ? "BMPString value length must be a multiple of 2" : "";
	}
	fromBuffer(inputBuffer) {
		this.valueBlock.value = utf16_decode(inputBuffer);
		this.valueBlock.valueHexView = toUint8Array(inputBuffer);
	}
	fromString(inputString) {
		this.valueBlock.value = inputString;
		this.valueBlock.valueHexView = utf16_encode(inputString);
	}
};
//#endregion
//#region src/BmpString.ts
var BmpString = class extends LocalBmpStringValueBlock {
	static {
		typeStore.BmpString = this;
	}
	static {
		this.NAME = "BMPString";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 30;
	}
};
//#endregion
//#region src/internals/LocalUniversalStringValueBlockParams.ts
const MAX_CODE_POINT = 1114111;
const REPLACEMENT_CODE_POINT = 65533;
var LocalUniversalStringValueBlock = class extends LocalSimpleStringBlock {
	static {
		this.NAME = "UniversalStringValueBlock";
	}
	checkValue(view, context) {
		if (context?.encodingRules === "DER") {
			const error = super.checkValue(view, context);
			if (error) return error;
		}
		return view.length % 4 !== 0 ? "UniversalString value length must be a multiple of 4" : "";
	}
	fromBuffer(inputBuffer) {
		const view = toUint8Array(inputBuffer);
		const data = new DataView(view.buffer, view.byteOffset, view.byteLength);
		const count = view.length >> 2;
		const codePoints = [];
		for (let i = 0; i < count; i++) {
			const codePoint = data.getUint32(i * 4);
			if (codePoint > MAX_CODE_POINT) {
				this.warnings.push(`Code point 0x${codePoint.toString(16)} is outside the Unicode range, using U+FFFD`);
				codePoints.push(REPLACEMENT_CODE_POINT);
			} else if (codePoint >= 55296 && codePoint <= 57343) {
				const next = i + 1 < count ? data.getUint32((i + 1) * 4) : 0;
				if (codePoint <= 56319 && next >= 56320 && next <= 57343) {
					codePoints.push(65536 + (codePoint - 55296 << 10) + (next - 56320));
					i++;
				} else {
					this.warnings.push(`Code point 0x${codePoint.toString(16)} is a lone surrogate, using U+FFFD`);
					codePoints.push(REPLACEMENT_CODE_POINT);
				}
			} else codePoints.push(codePoint);
		}
		let value = "";
		for (let i = 0; i < codePoints.length; i += 8192) value += String.fromCodePoint(...codePoints.slice(i, i + 8192));
		this.valueBlock.value = value;
	}
	fromString(inputString) {
		const codePoints = Array.from(inputString, (char) => char.codePointAt(0));
		const valueHexView = this.valueBlock.valueHexView = new Uint8Array(codePoints.length * 4);
		for (let i = 0; i < codePoints.length; i++) valueHexView.set(uint_encode(codePoints[i], { length: 4 }), i * 4);
		this.valueBlock.value = inputString;
	}
};
//#endregion
//#region src/UniversalString.ts
var UniversalString = class extends LocalUniversalStringValueBlock {
	static {
		typeStore.UniversalString = this;
	}
	static {
		this.NAME = "UniversalString";
	}
	constructor({ ...parameters } = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 28;
	}
};
//#endregion
//#region src/NumericString.ts
var NumericString = class extends LocalSimpleStringBlock {
	static {
		typeStore.NumericString = this;
	}
	static {
		this.NAME = "NumericString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 18;
	}
};
//#endregion
//#region src/PrintableString.ts
var PrintableString = class extends LocalSimpleStringBlock {
	static {
		typeStore.PrintableString = this;
	}
	static {
		this.NAME = "PrintableString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 19;
	}
};
//#endregion
//#region src/TeletexString.ts
var TeletexString = class extends LocalSimpleStringBlock {
	static {
		typeStore.TeletexString = this;
	}
	static {
		this.NAME = "TeletexString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 20;
	}
};
//#endregion
//#region src/VideotexString.ts
var VideotexString = class extends LocalSimpleStringBlock {
	static {
		typeStore.VideotexString = this;
	}
	static {
		this.NAME = "VideotexString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 21;
	}
};
//#endregion
//#region src/IA5String.ts
var IA5String = class extends LocalSimpleStringBlock {
	static {
		typeStore.IA5String = this;
	}
	static {
		this.NAME = "IA5String";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 22;
	}
};
//#endregion
//#region src/GraphicString.ts
var GraphicString = class extends LocalSimpleStringBlock {
	static {
		typeStore.GraphicString = this;
	}
	static {
		this.NAME = "GraphicString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 25;
	}
};
//#endregion
//#region src/VisibleString.ts
var VisibleString = class extends LocalSimpleStringBlock {
	static {
		typeStore.VisibleString = this;
	}
	static {
		this.NAME = "VisibleString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 26;
	}
};
//#endregion
//#region src/GeneralString.ts
var GeneralString = class extends LocalSimpleStringBlock {
	static {
		typeStore.GeneralString = this;
	}
	static {
		this.NAME = "GeneralString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 27;
	}
};
//#endregion
//#region src/CharacterString.ts
var CharacterString = class extends LocalSimpleStringBlock {
	static {
		typeStore.CharacterString = this;
	}
	static {
		this.NAME = "CharacterString";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 29;
	}
};
//#endregion
//#region src/UTCTime.ts
var UTCTime = class extends VisibleString {
	static {
		typeStore.UTCTime = this;
	}
	static {
		this.NAME = "UTCTime";
	}
	constructor({ value, valueDate, ...parameters } = {}) {
		super(parameters);
		this.year = 0;
		this.month = 0;
		this.day = 0;
		this.hour = 0;
		this.minute = 0;
		this.second = 0;
		if (value) {
			this.fromString(value);
			this.valueBlock.valueHexView = new Uint8Array(value.length);
			for (let i = 0; i < value.length; i++) this.valueBlock.valueHexView[i] = value.charCodeAt(i);
		}
		if (valueDate) {
			this.fromDate(valueDate);
			this.valueBlock.valueHexView = new Uint8Array(this.toBuffer());
		}
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 23;
	}
	fromBuffer(inputBuffer) {
		this.fromString(bytesToString(toUint8Array(inputBuffer)));
	}
	toBuffer() {
		this.checkYear();
		const str = this.toString();
		const buffer = new ArrayBuffer(str.length);
		const view = new Uint8Array(buffer);
		for (let i = 0; i < str.length; i++) view[i] = str.charCodeAt(i);
		return buffer;
	}
	checkYear() {
		if (!(this.year >= 1950 && this.year <= 2049)) throw new RangeError(`UTCTime year must be between 1950 and 2049, got ${this.year}; use GeneralizedTime instead`);
	}
	fromDate(inputDate) {
		this.year = inputDate.getUTCFullYear();
		this.month = inputDate.getUTCMonth() + 1;
		this.day = inputDate.getUTCDate();
		this.hour = inputDate.getUTCHours();
		this.minute = inputDate.getUTCMinutes();
		this.second = inputDate.getUTCSeconds();
	}
	toDate() {
		return new Date(Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second));
	}
	fromString(inputString) {
		const legacyMatch = /(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})Z/i.exec(inputString);
		const parserArray = legacyMatch ?? /^(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})?(Z|([+-])(\d{2})(\d{2}))$/i.exec(inputString);
		if (parserArray === null) {
			this.error = "Wrong input string for conversion";
			return;
		}
		const offsetHour = parseInt(parserArray[9] ?? "0", 10);
		const offsetMinute = parseInt(parserArray[10] ?? "0", 10);
		if (offsetHour > 23 || offsetMinute > 59) {
			this.error = "Wrong input string for conversion";
			return;
		}
		const year = parseInt(parserArray[1], 10);
		const fullYear = year >= 50 ? 1900 + year : 2e3 + year;
		const month = parseInt(parserArray[2], 10);
		const day = parseInt(parserArray[3], 10);
		const hour = parseInt(parserArray[4], 10);
		const minute = parseInt(parserArray[5], 10);
		const second = parseInt(parserArray[6] ?? "0", 10);
		if (!legacyMatch && checkCalendarTime(fullYear, month, day, hour, minute, second)) {
			this.error = "Wrong input string for conversion";
			return;
		}
		this.year = fullYear;
		this.month = month;
		this.day = day;
		this.hour = hour;
		this.minute = minute;
		this.second = second;
		if (parserArray[8]) {
			const offset = (offsetHour * 60 + offsetMinute) * (parserArray[8] === "+" ? 1 : -1);
			this.fromDate(new Date(Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute - offset, this.second)));
		}
		this.error = "";
	}
	toString(encoding = "iso") {
		if (encoding === "iso") {
			const outputArray = Array.from({ length: 7 });
			outputArray[0] = String(this.year % 100).padStart(2, "0");
			outputArray[1] = String(this.month).padStart(2, "0");
			outputArray[2] = String(this.day).padStart(2, "0");
			outputArray[3] = String(this.hour).padStart(2, "0");
			outputArray[4] = String(this.minute).padStart(2, "0");
			outputArray[5] = String(this.second).padStart(2, "0");
			outputArray[6] = "Z";
			return outputArray.join("");
		}
		return super.toString(encoding);
	}
	onAsciiEncoding() {
		return `${this.constructor.NAME} : ${this.toDate().toISOString()}`;
	}
	toJSON() {
		return {
			...super.toJSON(),
			year: this.year,
			month: this.month,
			day: this.day,
			hour: this.hour,
			minute: this.minute,
			second: this.second
		};
	}
};
//#endregion
//#region src/GeneralizedTime.ts
var GeneralizedTime = class extends UTCTime {
	static {
		typeStore.GeneralizedTime = this;
	}
	static {
		this.NAME = "GeneralizedTime";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.millisecond ??= 0;
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 24;
	}
	checkYear() {}
	fromDate(inputDate) {
		super.fromDate(inputDate);
		this.millisecond = inputDate.getUTCMilliseconds();
	}
	toDate() {
		const utcDate = Date.UTC(this.year, this.month - 1, this.day, this.hour, this.minute, this.second, this.millisecond);
		return new Date(utcDate);
	}
	fromString(inputString) {
		let isUTC = false;
		let timeString = "";
		let dateTimeString = "";
		let fractionPart = 0;
		let parser;
		let hourDifference = 0;
		let minuteDifference = 0;
		if (inputString[inputString.length - 1] === "Z") {
			timeString = inputString.substring(0, inputString.length - 1);
			isUTC = true;
		} else {
			const number = new Number(inputString[inputString.length - 1]);
			if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
			timeString = inputString;
		}
		if (isUTC) {
			if (timeString.indexOf("+") !== -1) throw new Error("Wrong input string for conversion");
			if (timeString.indexOf("-") !== -1) throw new Error("Wrong input string for conversion");
		} else {
			let multiplier = 1;
			let differencePosition = timeString.indexOf("+");
			let differenceString = "";
			if (differencePosition === -1) {
				differencePosition = timeString.indexOf("-");
				multiplier = -1;
			}
			if (differencePosition !== -1) {
				differenceString = timeString.substring(differencePosition + 1);
				timeString = timeString.substring(0, differencePosition);
				if (differenceString.length !== 2 && differenceString.length !== 4) throw new Error("Wrong input string for conversion");
				let number = parseInt(differenceString.substring(0, 2), 10);
				if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
				hourDifference = multiplier * number;
				if (differenceString.length === 4) {
					number = parseInt(differenceString.substring(2, 4), 10);
					if (isNaN(number.valueOf())) throw new Error("Wrong input string for conversion");
					minuteDifference = multiplier * number;
				}
			}
		}
		let fractionPointPosition = timeString.indexOf(".");
		if (fractionPointPosition === -1) fractionPointPosition = timeString.indexOf(",");
		if (fractionPointPosition !== -1) {
			const fractionPartCheck = /* @__PURE__ */ new Number(`0${timeString.substring(fractionPointPosition)}`);
			if (isNaN(fractionPartCheck.valueOf())) throw new Error("Wrong input string for conversion");
			fractionPart = fractionPartCheck.valueOf();
			dateTimeString = timeString.substring(0, fractionPointPosition);
		} else dateTimeString = timeString;
		switch (true) {
			case dateTimeString.length === 8:
				parser = /(\d{4})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) throw new Error("Wrong input string for conversion");
				break;
			case dateTimeString.length === 10:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					let fractionResult = 60 * fractionPart;
					this.minute = Math.floor(fractionResult);
					fractionResult = 60 * (fractionResult - this.minute);
					this.second = Math.floor(fractionResult);
					fractionResult = 1e3 * (fractionResult - this.second);
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			case dateTimeString.length === 12:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					let fractionResult = 60 * fractionPart;
					this.second = Math.floor(fractionResult);
					fractionResult = 1e3 * (fractionResult - this.second);
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			case dateTimeString.length === 14:
				parser = /(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})/gi;
				if (fractionPointPosition !== -1) {
					const fractionResult = 1e3 * fractionPart;
					this.millisecond = Math.floor(fractionResult);
				}
				break;
			default: throw new Error("Wrong input string for conversion");
		}
		const parserArray = parser.exec(dateTimeString);
		if (parserArray === null) throw new Error("Wrong input string for conversion");
		for (let j = 1; j < parserArray.length; j++) switch (j) {
			case 1:
				this.year = parseInt(parserArray[j], 10);
				break;
			case 2:
				this.month = parseInt(parserArray[j], 10);
				break;
			case 3:
				this.day = parseInt(parserArray[j], 10);
				break;
			case 4:
				this.hour = parseInt(parserArray[j], 10) + hourDifference;
				break;
			case 5:
				this.minute = parseInt(parserArray[j], 10) + minuteDifference;
				break;
			case 6:
				this.second = parseInt(parserArray[j], 10);
				break;
			default: throw new Error("Wrong input string for conversion");
		}
		if (isUTC === false) {
			const tempDate = new Date(this.year, this.month, this.day, this.hour, this.minute, this.second, this.millisecond);
			this.year = tempDate.getUTCFullYear();
			this.month = tempDate.getUTCMonth();
			this.day = tempDate.getUTCDay();
			this.hour = tempDate.getUTCHours();
			this.minute = tempDate.getUTCMinutes();
			this.second = tempDate.getUTCSeconds();
			this.millisecond = tempDate.getUTCMilliseconds();
		}
	}
	toString(encoding = "iso") {
		if (encoding === "iso") {
			const outputArray = [];
			outputArray.push(String(this.year).padStart(4, "0"));
			outputArray.push(String(this.month).padStart(2, "0"));
			outputArray.push(String(this.day).padStart(2, "0"));
			outputArray.push(String(this.hour).padStart(2, "0"));
			outputArray.push(String(this.minute).padStart(2, "0"));
			outputArray.push(String(this.second).padStart(2, "0"));
			if (this.millisecond !== 0) {
				outputArray.push(".");
				outputArray.push(String(this.millisecond).padStart(3, "0").replace(/0+$/, ""));
			}
			outputArray.push("Z");
			return outputArray.join("");
		}
		return super.toString(encoding);
	}
	toJSON() {
		return {
			...super.toJSON(),
			millisecond: this.millisecond
		};
	}
};
//#endregion
//#region src/DATE.ts
var DATE = class extends Utf8String {
	static {
		typeStore.DATE = this;
	}
	static {
		this.NAME = "DATE";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 31;
	}
};
//#endregion
//#region src/TimeOfDay.ts
var TimeOfDay = class extends Utf8String {
	static {
		typeStore.TimeOfDay = this;
	}
	static {
		this.NAME = "TimeOfDay";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 32;
	}
};
//#endregion
//#region src/DateTime.ts
var DateTime = class extends Utf8String {
	static {
		typeStore.DateTime = this;
	}
	static {
		this.NAME = "DateTime";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 33;
	}
};
//#endregion
//#region src/Duration.ts
var Duration = class extends Utf8String {
	static {
		typeStore.Duration = this;
	}
	static {
		this.NAME = "Duration";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 34;
	}
};
//#endregion
//#region src/TIME.ts
var TIME = class extends Utf8String {
	static {
		typeStore.TIME = this;
	}
	static {
		this.NAME = "TIME";
	}
	constructor(parameters = {}) {
		super(parameters);
		this.idBlock.tagClass = 1;
		this.idBlock.tagNumber = 14;
	}
};
//#endregion
//#region src/Any.ts
var Any = class {
	constructor({ name = "", optional = false } = {}) {
		this.name = name;
		this.optional = optional;
	}
};
//#endregion
//#region src/Choice.ts
var Choice = class extends Any {
	constructor({ value = [], ...parameters } = {}) {
		super(parameters);
		this.value = value;
	}
};
//#endregion
//#region src/Repeated.ts
var Repeated = class extends Any {
	constructor({ value = new Any(), local = false, ...parameters } = {}) {
		super(parameters);
		this.value = value;
		this.local = local;
	}
};
//#endregion
//#region src/RawData.ts
var RawData = class {
	get data() {
		return this.dataView.slice().buffer;
	}
	set data(value) {
		this.dataView = toUint8Array(value);
	}
	constructor({ data = EMPTY_VIEW } = {}) {
		this.dataView = toUint8Array(data);
	}
	fromBER(inputBuffer, inputOffset, inputLength) {
		const endLength = inputOffset + inputLength;
		this.dataView = toUint8Array(inputBuffer).subarray(inputOffset, endLength);
		return endLength;
	}
	toBER(_sizeOnly) {
		return this.dataView.slice().buffer;
	}
};
//#endregion
//#region src/fromDER.ts
function fromDER(input, options) {
	return fromBER(input, {
		...options,
		encodingRules: "DER",
		requireFullInput: true
	});
}
//#endregion
//#region src/schema.ts
function hasExplicitResourceLimits(options) {
	return options.maxDepth !== void 0 || options.maxNodes !== void 0 || options.maxContentLength !== void 0;
}
function compareSchema(root, inputData, inputSchema) {
	return compareSchemaWithContext(root, inputData, inputSchema, {
		parse: createFromBerContext(),
		options: {}
	});
}
function compareSchemaWithContext(root, inputData, inputSchema, context) {
	if (context.failure) return context.failure;
	const { node, depth } = context.parse;
	const position = context.parse.positions?.get(inputData);
	if (position) {
		context.parse.node = position;
		context.parse.depth = position.depth;
	}
	try {
		return compareSchemaInternal(root, inputData, inputSchema, context);
	} finally {
		context.parse.node = node;
		context.parse.depth = depth;
	}
}
function compareSchemaInternal(root, inputData, inputSchema, context) {
	if (inputSchema instanceof Choice) {
		let diagnostic;
		for (const element of inputSchema.value) {
			const result = compareSchemaWithContext(root, inputData, element, context);
			if (context.failure) return context.failure;
			if (result.verified) return {
				verified: true,
				result: root
			};
			if (result.diagnostic) diagnostic = result.diagnostic;
		}
		{
			const _result = {
				verified: false,
				result: { error: "Wrong values for Choice type" },
				...diagnostic ? { diagnostic } : {}
			};
			if (inputSchema.hasOwnProperty("name")) _result.name = inputSchema.name;
			return _result;
		}
	}
	if (inputSchema instanceof Any) {
		if (inputSchema.hasOwnProperty("name")) root[inputSchema.name] = inputData;
		return {
			verified: true,
			result: root
		};
	}
	if (root instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong root object" }
	};
	if (inputData instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 data" }
	};
	if (inputSchema instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("idBlock" in inputSchema === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("fromBER" in inputSchema.idBlock === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if ("toBER" in inputSchema.idBlock === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	const encodedId = inputSchema.idBlock.toBER(false);
	if (encodedId.byteLength === 0) return {
		verified: false,
		result: { error: "Error encoding idBlock for ASN.1 schema" }
	};
	if (inputSchema.idBlock.fromBER(encodedId, 0, encodedId.byteLength) === -1) return {
		verified: false,
		result: { error: "Error decoding idBlock for ASN.1 schema" }
	};
	if (inputSchema.idBlock.hasOwnProperty("tagClass") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.tagClass !== inputData.idBlock.tagClass) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.hasOwnProperty("tagNumber") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.tagNumber !== inputData.idBlock.tagNumber) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.hasOwnProperty("isConstructed") === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.isConstructed !== inputData.idBlock.isConstructed) return {
		verified: false,
		result: root
	};
	if (!("isHexOnly" in inputSchema.idBlock)) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema" }
	};
	if (inputSchema.idBlock.isHexOnly !== inputData.idBlock.isHexOnly) return {
		verified: false,
		result: root
	};
	if (inputSchema.idBlock.isHexOnly) {
		if ("valueHexView" in inputSchema.idBlock === false) return {
			verified: false,
			result: { error: "Wrong ASN.1 schema" }
		};
		const schemaView = inputSchema.idBlock.valueHexView;
		const asn1View = inputData.idBlock.valueHexView;
		if (schemaView.length !== asn1View.length) return {
			verified: false,
			result: root
		};
		for (let i = 0; i < schemaView.length; i++) if (schemaView[i] !== asn1View[1]) return {
			verified: false,
			result: root
		};
	}
	if (inputSchema.name) {
		inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
		if (inputSchema.name) root[inputSchema.name] = inputData;
	}
	if (inputSchema instanceof typeStore.Constructed) {
		let admission = 0;
		let result = {
			verified: false,
			result: { error: "Unknown error" }
		};
		let maxLength = inputSchema.valueBlock.value.length;
		if (maxLength > 0) {
			if (inputSchema.valueBlock.value[0] instanceof Repeated) maxLength = inputData.valueBlock.value.length;
		}
		if (maxLength === 0) return {
			verified: true,
			result: root
		};
		if (inputData.valueBlock.value.length === 0 && inputSchema.valueBlock.value.length !== 0) {
			let _optional = true;
			for (let i = 0; i < inputSchema.valueBlock.value.length; i++) _optional = _optional && (inputSchema.valueBlock.value[i].optional || false);
			if (_optional) return {
				verified: true,
				result: root
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) delete root[inputSchema.name];
			}
			root.error = "Inconsistent object length";
			return {
				verified: false,
				result: root
			};
		}
		for (let i = 0; i < maxLength; i++) if (i - admission >= inputData.valueBlock.value.length) {
			if (inputSchema.valueBlock.value[i].optional === false) {
				const _result = {
					verified: false,
					result: root
				};
				root.error = "Inconsistent length between ASN.1 data and schema";
				if (inputSchema.name) {
					inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
					if (inputSchema.name) {
						delete root[inputSchema.name];
						_result.name = inputSchema.name;
					}
				}
				return _result;
			}
		} else if (inputSchema.valueBlock.value[0] instanceof Repeated) {
			result = compareSchemaWithContext(root, inputData.valueBlock.value[i], inputSchema.valueBlock.value[0].value, context);
			if (context.failure) return context.failure;
			if (result.verified === false) {
				if (inputSchema.valueBlock.value[0].optional) admission++;
				else {
					if (inputSchema.name) {
						inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
						if (inputSchema.name) delete root[inputSchema.name];
					}
					return result;
				}
			}
			if ("name" in inputSchema.valueBlock.value[0] && inputSchema.valueBlock.value[0].name.length > 0) {
				let arrayRoot = {};
				if ("local" in inputSchema.valueBlock.value[0] && inputSchema.valueBlock.value[0].local) arrayRoot = inputData;
				else arrayRoot = root;
				if (typeof arrayRoot[inputSchema.valueBlock.value[0].name] === "undefined") arrayRoot[inputSchema.valueBlock.value[0].name] = [];
				arrayRoot[inputSchema.valueBlock.value[0].name].push(inputData.valueBlock.value[i]);
			}
		} else {
			result = compareSchemaWithContext(root, inputData.valueBlock.value[i - admission], inputSchema.valueBlock.value[i], context);
			if (context.failure) return context.failure;
			if (result.verified === false) {
				if (inputSchema.valueBlock.value[i].optional) admission++;
				else {
					if (inputSchema.name) {
						inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
						if (inputSchema.name) delete root[inputSchema.name];
					}
					return result;
				}
			}
		}
		if (result.verified === false) {
			const _result = {
				verified: false,
				result: root
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) {
					delete root[inputSchema.name];
					_result.name = inputSchema.name;
				}
			}
			return _result;
		}
		return {
			verified: true,
			result: root
		};
	}
	if (inputSchema.primitiveSchema && "valueHexView" in inputData.valueBlock) {
		const raw = inputData.valueBlock.valueHexView;
		const shared = context.parse.encodingRules === "DER" || hasExplicitResourceLimits(context.options);
		const parse = shared ? context.parse : createFromBerContext(context.options);
		parse.positions = context.parse.positions;
		const { baseOffset, diagnostic } = parse;
		const position = context.parse.node;
		if (position) {
			const skippedUnusedBits = inputData.idBlock.tagClass === 1 && inputData.idBlock.tagNumber === 3 ? 1 : 0;
			parse.baseOffset = position.contentOffset + skippedUnusedBits;
			if (!shared) {
				parse.depth = position.depth + 1;
				parse.maxDepth += parse.depth;
			}
		}
		parse.diagnostic = void 0;
		let asn1;
		try {
			asn1 = fromBERWithContext(raw, {
				requireFullInput: context.options.requireFullInput,
				copyInput: false
			}, parse, shared);
		} finally {
			parse.baseOffset = baseOffset;
			parse.diagnostic = diagnostic;
		}
		if (asn1.offset === -1) {
			const _result = {
				verified: false,
				result: asn1.result,
				...asn1.diagnostic ? { diagnostic: asn1.diagnostic } : {}
			};
			if (inputSchema.name) {
				inputSchema.name = inputSchema.name.replace(/^\s+|\s+$/g, "");
				if (inputSchema.name) {
					delete root[inputSchema.name];
					_result.name = inputSchema.name;
				}
			}
			if (shared && parse.resourceLimitExceeded) context.failure = _result;
			return _result;
		}
		return compareSchemaWithContext(root, asn1.result, inputSchema.primitiveSchema, context);
	}
	return {
		verified: true,
		result: root
	};
}
function verifySchema(inputBuffer, inputSchema, options = {}) {
	if (inputSchema instanceof Object === false) return {
		verified: false,
		result: { error: "Wrong ASN.1 schema type" }
	};
	const context = createFromBerContext(options);
	if (context.encodingRules === "DER" || options.requireFullInput || hasExplicitResourceLimits(options)) context.positions = /* @__PURE__ */ new WeakMap();
	const asn1 = fromBERWithContext(inputBuffer, {
		...options,
		copyInput: options.copyInput ?? false
	}, context);
	if (asn1.offset === -1) return {
		verified: false,
		result: asn1.result,
		...asn1.diagnostic ? { diagnostic: asn1.diagnostic } : {}
	};
	return compareSchemaWithContext(asn1.result, asn1.result, inputSchema, {
		parse: context,
		options
	});
}
//#endregion
//#region src/index.ts
const der = {
	checkPrimitiveEncoding,
	checkSetOfOrder,
	checkSetOrder,
	compareSetOfElements
};
registerBuiltinEncoder({
	BitString,
	Integer,
	OctetString: build_OctetString,
	Primitive,
	Constructed,
	Sequence,
	Set: build_Set
}, {
	BaseBlock,
	ViewWriter,
	LocalIdentificationBlock,
	LocalLengthBlock,
	LocalIntegerValueBlock,
	LocalOctetStringValueBlock,
	LocalConstructedValueBlock,
	LocalBitStringValueBlock,
	LocalPrimitiveValueBlock,
	originalBaseBlockToBER: ORIGINAL_BASE_BLOCK_TO_BER,
	originalWriterWrite: ORIGINAL_VIEW_WRITER_WRITE,
	originalWriterFinal: ORIGINAL_VIEW_WRITER_FINAL,
	originalIdentificationToBER: ORIGINAL_LOCAL_IDENTIFICATION_TO_BER,
	originalLengthToBER: ORIGINAL_LOCAL_LENGTH_TO_BER,
	originalIntegerToBER: ORIGINAL_LOCAL_INTEGER_TO_BER,
	originalOctetStringToBER: ORIGINAL_LOCAL_OCTET_STRING_TO_BER,
	originalBitStringToBER: ORIGINAL_LOCAL_BIT_STRING_TO_BER,
	originalConstructedToBER: ORIGINAL_LOCAL_CONSTRUCTED_TO_BER,
	originalPrimitiveToBER: ORIGINAL_LOCAL_PRIMITIVE_TO_BER
});
registerFastParser({
	Integer,
	Null,
	Sequence
});
//#endregion


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/enums.js
// src/enums.ts
let AsnTypeTypes = /* @__PURE__ */ function(AsnTypeTypes) {
	AsnTypeTypes[AsnTypeTypes["Sequence"] = 0] = "Sequence";
	AsnTypeTypes[AsnTypeTypes["Set"] = 1] = "Set";
	AsnTypeTypes[AsnTypeTypes["Choice"] = 2] = "Choice";
	return AsnTypeTypes;
}({});
let AsnPropTypes = /* @__PURE__ */ function(AsnPropTypes) {
	AsnPropTypes[AsnPropTypes["Any"] = 1] = "Any";
	AsnPropTypes[AsnPropTypes["Boolean"] = 2] = "Boolean";
	AsnPropTypes[AsnPropTypes["OctetString"] = 3] = "OctetString";
	AsnPropTypes[AsnPropTypes["BitString"] = 4] = "BitString";
	AsnPropTypes[AsnPropTypes["Integer"] = 5] = "Integer";
	AsnPropTypes[AsnPropTypes["Enumerated"] = 6] = "Enumerated";
	AsnPropTypes[AsnPropTypes["ObjectIdentifier"] = 7] = "ObjectIdentifier";
	AsnPropTypes[AsnPropTypes["Utf8String"] = 8] = "Utf8String";
	AsnPropTypes[AsnPropTypes["BmpString"] = 9] = "BmpString";
	AsnPropTypes[AsnPropTypes["UniversalString"] = 10] = "UniversalString";
	AsnPropTypes[AsnPropTypes["NumericString"] = 11] = "NumericString";
	AsnPropTypes[AsnPropTypes["PrintableString"] = 12] = "PrintableString";
	AsnPropTypes[AsnPropTypes["TeletexString"] = 13] = "TeletexString";
	AsnPropTypes[AsnPropTypes["VideotexString"] = 14] = "VideotexString";
	AsnPropTypes[AsnPropTypes["IA5String"] = 15] = "IA5String";
	AsnPropTypes[AsnPropTypes["GraphicString"] = 16] = "GraphicString";
	AsnPropTypes[AsnPropTypes["VisibleString"] = 17] = "VisibleString";
	AsnPropTypes[AsnPropTypes["GeneralString"] = 18] = "GeneralString";
	AsnPropTypes[AsnPropTypes["CharacterString"] = 19] = "CharacterString";
	AsnPropTypes[AsnPropTypes["UTCTime"] = 20] = "UTCTime";
	AsnPropTypes[AsnPropTypes["GeneralizedTime"] = 21] = "GeneralizedTime";
	AsnPropTypes[AsnPropTypes["DATE"] = 22] = "DATE";
	AsnPropTypes[AsnPropTypes["TimeOfDay"] = 23] = "TimeOfDay";
	AsnPropTypes[AsnPropTypes["DateTime"] = 24] = "DateTime";
	AsnPropTypes[AsnPropTypes["Duration"] = 25] = "Duration";
	AsnPropTypes[AsnPropTypes["TIME"] = 26] = "TIME";
	AsnPropTypes[AsnPropTypes["Null"] = 27] = "Null";
	AsnPropTypes[AsnPropTypes["RelativeObjectIdentifier"] = 28] = "RelativeObjectIdentifier";
	return AsnPropTypes;
}({});


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/types/octet_string.js


// src/types/octet_string.ts
var octet_string_OctetString = class {
	buffer;
	get byteLength() {
		return this.buffer.byteLength;
	}
	get byteOffset() {
		return 0;
	}
	constructor(param) {
		if (typeof param === "number") this.buffer = new ArrayBuffer(param);
		else if (isBufferSource(param)) this.buffer = toArrayBuffer(param);
		else if (Array.isArray(param)) this.buffer = new Uint8Array(param).buffer;
		else this.buffer = /* @__PURE__ */ new ArrayBuffer(0);
	}
	fromASN(asn) {
		if (!(asn instanceof build_OctetString)) throw new TypeError("Argument 'asn' is not instance of ASN.1 OctetString");
		this.buffer = toArrayBuffer(asn.valueBlock.valueHex);
		return this;
	}
	toASN() {
		return new build_OctetString({ valueHex: this.buffer });
	}
	toSchema(name) {
		return new build_OctetString({ name });
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/converters.js




// src/converters.ts
const AsnAnyConverter = {
	fromASN: (value) => value instanceof Null ? null : toArrayBuffer(value.valueBeforeDecodeView),
	toASN: (value) => {
		if (value === null) return new Null();
		const schema = fromBER(value, {
			maxDepth: 1e400,
			maxNodes: 1e400,
			maxContentLength: 1e400
		});
		if (schema.result.error) throw new Error(schema.result.error);
		return schema.result;
	}
};
const AsnIntegerConverter = {
	fromASN: (value) => value.valueBlock.valueHexView.byteLength >= 4 ? value.valueBlock.toString() : value.valueBlock.valueDec,
	toASN: (value) => {
		if (typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value)) {
			const exact = BigInt(value);
			const numeric = +value;
			if (Number.isInteger(numeric) && BigInt(numeric) === exact) return new Integer({ value: numeric });
			return Integer.fromBigInt(exact);
		}
		return new Integer({ value: +value });
	}
};
const AsnEnumeratedConverter = {
	fromASN: (value) => {
		const { valueHexView: view, valueDec } = value.valueBlock;
		if (view.byteLength < 4) return valueDec;
		const negative = view[0] >= 128;
		const padding = negative ? 255 : 0;
		let offset = 0;
		while (view[offset] === padding) offset++;
		if (view.byteLength - offset <= 7) {
			let numeric = negative ? -1 : 0;
			for (; offset < view.byteLength; offset++) numeric = numeric * 256 + view[offset];
			if (Number.isSafeInteger(numeric)) return numeric;
		}
		throw new RangeError("ENUMERATED value is outside the safe integer range");
	},
	toASN: (value) => new Enumerated({ value })
};
const AsnIntegerArrayBufferConverter = {
	fromASN: (value) => toArrayBuffer(value.valueBlock.valueHexView),
	toASN: (value) => new Integer({ valueHex: value })
};
const AsnIntegerBigIntConverter = {
	fromASN: (value) => value.toBigInt(),
	toASN: (value) => Integer.fromBigInt(value)
};
const AsnBitStringConverter = {
	fromASN: (value) => toArrayBuffer(value.valueBlock.valueHexView),
	toASN: (value) => new BitString({ valueHex: value })
};
const AsnObjectIdentifierConverter = {
	fromASN: (value) => value.valueBlock.toString(),
	toASN: (value) => new ObjectIdentifier({ value })
};
const AsnRelativeObjectIdentifierConverter = {
	fromASN: (value) => value.valueBlock.toString(),
	toASN: (value) => new RelativeObjectIdentifier({ value })
};
const AsnBooleanConverter = {
	fromASN: (value) => value.valueBlock.value,
	toASN: (value) => new build_Boolean({ value })
};
const AsnOctetStringConverter = {
	fromASN: (value) => toArrayBuffer(value.valueBlock.valueHexView),
	toASN: (value) => new build_OctetString({ valueHex: value })
};
const AsnConstructedOctetStringConverter = {
	fromASN: (value) => new octet_string_OctetString(value.getValue()),
	toASN: (value) => value.toASN()
};
function createStringConverter(Asn1Type) {
	return {
		fromASN: (value) => value.valueBlock.value,
		toASN: (value) => new Asn1Type({ value })
	};
}
const AsnUtf8StringConverter = createStringConverter(Utf8String);
const AsnBmpStringConverter = createStringConverter(BmpString);
const AsnUniversalStringConverter = createStringConverter(UniversalString);
const AsnNumericStringConverter = createStringConverter(NumericString);
const AsnPrintableStringConverter = createStringConverter(PrintableString);
const AsnTeletexStringConverter = createStringConverter(TeletexString);
const AsnVideotexStringConverter = createStringConverter(VideotexString);
const AsnIA5StringConverter = createStringConverter(IA5String);
const AsnGraphicStringConverter = createStringConverter(GraphicString);
const AsnVisibleStringConverter = createStringConverter(VisibleString);
const AsnGeneralStringConverter = createStringConverter(GeneralString);
const AsnCharacterStringConverter = createStringConverter(CharacterString);
const AsnUTCTimeConverter = {
	fromASN: (value) => value.toDate(),
	toASN: (value) => new UTCTime({ valueDate: value })
};
const AsnGeneralizedTimeConverter = {
	fromASN: (value) => value.toDate(),
	toASN: (value) => new GeneralizedTime({ valueDate: value })
};
const AsnNullConverter = {
	fromASN: () => null,
	toASN: () => {
		return new Null();
	}
};
function defaultConverter(type) {
	switch (type) {
		case 1: return AsnAnyConverter;
		case 4: return AsnBitStringConverter;
		case 9: return AsnBmpStringConverter;
		case 2: return AsnBooleanConverter;
		case 19: return AsnCharacterStringConverter;
		case 6: return AsnEnumeratedConverter;
		case 18: return AsnGeneralStringConverter;
		case 21: return AsnGeneralizedTimeConverter;
		case 16: return AsnGraphicStringConverter;
		case 15: return AsnIA5StringConverter;
		case 5: return AsnIntegerConverter;
		case 27: return AsnNullConverter;
		case 11: return AsnNumericStringConverter;
		case 7: return AsnObjectIdentifierConverter;
		case 28: return AsnRelativeObjectIdentifierConverter;
		case 3: return AsnOctetStringConverter;
		case 12: return AsnPrintableStringConverter;
		case 13: return AsnTeletexStringConverter;
		case 20: return AsnUTCTimeConverter;
		case 10: return AsnUniversalStringConverter;
		case 8: return AsnUtf8StringConverter;
		case 14: return AsnVideotexStringConverter;
		case 17: return AsnVisibleStringConverter;
		default: return null;
	}
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/errors/schema_validation.js
// src/errors/schema_validation.ts
var AsnSchemaValidationError = class extends Error {
	schemas = [];
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/helper.js
// src/helper.ts
function isConvertible(target) {
	if (typeof target === "function" && target.prototype) {
		if (target.prototype.toASN && target.prototype.fromASN) return true;
		else return isConvertible(target.prototype);
	} else return !!(target && typeof target === "object" && "toASN" in target && "fromASN" in target);
}
function isTypeOfArray(target) {
	if (target) {
		const proto = Object.getPrototypeOf(target);
		if (proto?.prototype?.constructor === Array) return true;
		return isTypeOfArray(proto);
	}
	return false;
}
function isArrayEqual(bytes1, bytes2) {
	if (!(bytes1 && bytes2)) return false;
	if (bytes1.byteLength !== bytes2.byteLength) return false;
	const b1 = new Uint8Array(bytes1);
	const b2 = new Uint8Array(bytes2);
	for (let i = 0; i < bytes1.byteLength; i++) if (b1[i] !== b2[i]) return false;
	return true;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/schema.js



// src/schema.ts
var AsnSchemaStorage = class {
	items = /* @__PURE__ */ new WeakMap();
	nestedVertices;
	has(target) {
		return this.items.has(target);
	}
	get(target, checkSchema = false) {
		const schema = this.items.get(target);
		if (!schema) throw new Error(`Cannot get schema for '${target.prototype.constructor.name}' target`);
		if (checkSchema && !schema.schema) throw new Error(`Schema '${target.prototype.constructor.name}' doesn't contain ASN.1 schema. Call 'AsnSchemaStorage.cache'.`);
		return schema;
	}
	cache(target) {
		const schema = this.get(target);
		if (!schema.schema) schema.schema = this.create(target, true);
	}
	createDefault(target) {
		const schema = {
			type: 0,
			items: {}
		};
		const parentSchema = this.findParentSchema(target);
		if (parentSchema) {
			Object.assign(schema, parentSchema);
			schema.items = Object.assign({}, schema.items, parentSchema.items);
		}
		return schema;
	}
	create(target, useNames) {
		const vertices = this.nestedVertices ?? /* @__PURE__ */ new Map();
		this.nestedVertices = void 0;
		const schema = this.items.get(target) || this.createDefault(target);
		const asn1Value = [];
		for (const key in schema.items) {
			const item = schema.items[key];
			const name = useNames ? key : "";
			const hasContext = item.context !== null && item.context !== void 0;
			const implicit = hasContext && !!item.implicit;
			const optional = !!item.optional || item.defaultValue !== void 0;
			let asn1Item;
			const isUntaggedDefault = !item.optional && item.defaultValue !== void 0 && !hasContext && !item.repeated;
			const isUntaggedAlternative = schema.type === 2 && !hasContext && !item.repeated;
			if (typeof item.type === "number" || isConvertible(item.type) || isUntaggedDefault || isUntaggedAlternative) asn1Item = this.createByTag(item.type, name, /* @__PURE__ */ new Set([target]));
			else if (item.optional || implicit) {
				const itemSchema = this.get(item.type);
				const embedded = implicit && !item.repeated;
				if (!embedded && item.optional && itemSchema.type === 2) asn1Item = this.createByTag(item.type, item.repeated ? "" : name);
				else if (!embedded && !item.optional) asn1Item = new Any({ name });
				else if (hasContext && itemSchema.type !== 2 && this.isRecursive(item.type, itemSchema, vertices)) asn1Item = this.createByTag(item.type, name);
				else {
					this.nestedVertices = vertices;
					try {
						asn1Item = this.create(item.type, false);
					} finally {
						this.nestedVertices = void 0;
					}
					asn1Item.name = name;
				}
			} else asn1Item = new Any({ name });
			if (item.repeated) {
				asn1Item.name = "";
				asn1Item = new (item.repeated === "set" ? build_Set : Sequence)({
					name,
					value: [new Repeated({ value: asn1Item })]
				});
			}
			if (hasContext) {
				if (implicit) {
					if (typeof item.type === "number" || isConvertible(item.type)) {
						const Container = item.repeated ? Constructed : Primitive;
						asn1Value.push(new Container({
							name,
							optional,
							idBlock: {
								tagClass: 3,
								tagNumber: item.context
							}
						}));
					} else {
						const value = "valueBlock" in asn1Item ? asn1Item.valueBlock.value : asn1Item.value;
						asn1Value.push(new Constructed({
							name,
							optional,
							idBlock: {
								tagClass: 3,
								tagNumber: item.context
							},
							value
						}));
					}
				} else asn1Value.push(new Constructed({
					optional,
					idBlock: {
						tagClass: 3,
						tagNumber: item.context
					},
					value: [asn1Item]
				}));
			} else {
				asn1Item.optional = optional;
				asn1Value.push(asn1Item);
			}
		}
		switch (schema.type) {
			case 0: return new Sequence({
				value: asn1Value,
				name: ""
			});
			case 1: return new build_Set({
				value: asn1Value,
				name: ""
			});
			case 2: return new Choice({
				value: asn1Value,
				name: ""
			});
			default: throw new Error("Unsupported ASN1 type in use");
		}
	}
	isRecursive(type, schema, vertices) {
		const known = vertices.get(type);
		if (known) return known.recursive;
		const frames = [];
		const active = [];
		function visit(type, schema) {
			const vertex = {
				index: vertices.size,
				lowLink: vertices.size
			};
			vertices.set(type, vertex);
			active.push(vertex);
			frames.push({
				vertex,
				items: Object.values(schema.items),
				next: 0,
				selfLoop: false
			});
			return vertex;
		}
		const root = visit(type, schema);
		while (frames.length) {
			const frame = frames[frames.length - 1];
			const { vertex } = frame;
			if (frame.next === frame.items.length) {
				if (vertex.lowLink === vertex.index) {
					const recursive = frame.selfLoop || active[active.length - 1] !== vertex;
					let member;
					do {
						member = active.pop();
						member.recursive = recursive;
					} while (member !== vertex);
				}
				frames.pop();
				const parent = frames[frames.length - 1]?.vertex;
				if (parent) parent.lowLink = Math.min(parent.lowLink, vertex.lowLink);
				continue;
			}
			const item = frame.items[frame.next++];
			if (typeof item.type === "number" || isConvertible(item.type)) continue;
			if (!(item.context !== null && item.context !== void 0 && !!item.implicit && !item.repeated) && !item.optional) continue;
			if (!this.has(item.type)) continue;
			const child = vertices.get(item.type);
			if (!child) {
				const childSchema = this.get(item.type);
				if (childSchema.type !== 2) visit(item.type, childSchema);
			} else if (child.recursive === void 0) {
				vertex.lowLink = Math.min(vertex.lowLink, child.index);
				frame.selfLoop ||= child === vertex;
			}
		}
		return root.recursive;
	}
	createByTag(type, name, visited = /* @__PURE__ */ new Set()) {
		if (typeof type === "number") {
			const Asn1TypeName = AsnPropTypes[type];
			const Asn1Type = build_namespaceObject[Asn1TypeName];
			if (!Asn1Type) throw new Error(`Cannot get ASN1 class by name '${Asn1TypeName}'`);
			return new Asn1Type({ name });
		}
		if (isConvertible(type)) return new type().toSchema(name);
		const schema = this.get(type);
		if (schema.type === 0) return new Sequence({ name });
		if (schema.type === 1) return new build_Set({ name });
		if (visited.has(type)) return new Choice({ value: [] });
		visited.add(type);
		const alternatives = [];
		for (const key in schema.items) {
			const item = schema.items[key];
			if (item.context !== null && item.context !== void 0) {
				const Block = !!item.implicit && !item.repeated && (typeof item.type === "number" || isConvertible(item.type)) ? Primitive : Constructed;
				alternatives.push(new Block({
					name,
					idBlock: {
						tagClass: 3,
						tagNumber: item.context
					}
				}));
			} else if (item.repeated) {
				const Container = item.repeated === "set" ? build_Set : Sequence;
				alternatives.push(new Container({ name }));
			} else alternatives.push(this.createByTag(item.type, name, visited));
		}
		return new Choice({ value: alternatives });
	}
	set(target, schema) {
		this.items.set(target, schema);
		return this;
	}
	findParentSchema(target) {
		const parent = Object.getPrototypeOf(target);
		if (parent) return this.items.get(parent) || this.findParentSchema(parent);
		return null;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/storage.js

// src/storage.ts
const schemaStorage = new AsnSchemaStorage();


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/parser.js







// src/parser.ts
var AsnParser = class {
	static parse(data, target, options) {
		const asn1Parsed = fromBER(toArrayBuffer(data), options?.berOptions);
		if (asn1Parsed.result.error) throw new Error(asn1Parsed.result.error);
		return this.fromASN(asn1Parsed.result, target, options);
	}
	static fromASN(asn1Schema, target, options) {
		try {
			if (isConvertible(target)) return new target().fromASN(asn1Schema);
			const schema = schemaStorage.get(target);
			schemaStorage.cache(target);
			const choiceResult = this.handleChoiceTypes(asn1Schema, schema, target, options);
			if (choiceResult?.result) return choiceResult.result;
			const comparedSchema = this.compareSchema(asn1Schema, target, schema.schema);
			const res = new target();
			this.clearChoiceProperties(res, schema, (key) => Boolean(comparedSchema.result[key]));
			if (isTypeOfArray(target)) return this.handleArrayTypes(asn1Schema, schema, target, options);
			this.processSchemaItems(schema, comparedSchema, res, options);
			return res;
		} catch (error) {
			if (error instanceof AsnSchemaValidationError) error.schemas.push(target.name);
			throw error;
		}
	}
	static handleChoiceTypes(asn1Schema, schema, target, options) {
		if (asn1Schema.constructor === Constructed && schema.type === 2 && asn1Schema.idBlock.tagClass === 3) for (const key in schema.items) {
			const schemaItem = schema.items[key];
			if (schemaItem.context === asn1Schema.idBlock.tagNumber && schemaItem.implicit && !schemaItem.repeated) {
				if (typeof schemaItem.type === "function" && schemaStorage.has(schemaItem.type)) {
					const fieldSchema = schemaStorage.get(schemaItem.type);
					if (fieldSchema && fieldSchema.type === 0) {
						const newSeq = new Sequence();
						if ("value" in asn1Schema.valueBlock && Array.isArray(asn1Schema.valueBlock.value) && "value" in newSeq.valueBlock) {
							newSeq.valueBlock.value = asn1Schema.valueBlock.value;
							const fieldValue = this.fromASN(newSeq, schemaItem.type, options);
							const res = new target();
							this.clearChoiceProperties(res, schema, (candidate) => candidate === key);
							res[key] = fieldValue;
							return { result: res };
						}
					}
				}
			}
		}
		return null;
	}
	static clearChoiceProperties(res, schema, isSelected) {
		if (schema.type === 2) {
			for (const key in schema.items) if (!isSelected(key) && res[key] !== void 0) res[key] = void 0;
		}
	}
	static compareSchema(asn1Schema, target, targetSchema) {
		const asn1ComparedSchema = compareSchema({}, asn1Schema, targetSchema);
		if (!asn1ComparedSchema.verified) throw new AsnSchemaValidationError(`Data does not match to ${target.name} ASN1 schema.${asn1ComparedSchema.result.error ? ` ${asn1ComparedSchema.result.error}` : ""}`);
		return asn1ComparedSchema;
	}
	static getAsn1Type(type) {
		const typeName = AsnPropTypes[type];
		const Asn1Type = build_namespaceObject[typeName];
		if (!Asn1Type) throw new Error(`Cannot get '${typeName}' class from asn1js module`);
		return Asn1Type;
	}
	static assertItemTypes(items, itemType) {
		if (itemType === 1 || items.length === 0) return;
		const isPrimitive = typeof itemType === "number";
		const itemSchema = isPrimitive ? new (this.getAsn1Type(itemType))() : new itemType().toSchema("");
		const itemName = isPrimitive ? AsnPropTypes[itemType] : itemType.name;
		if (!("idBlock" in itemSchema)) return;
		const { tagClass, tagNumber } = itemSchema.idBlock;
		for (const [index, item] of items.entries()) if (item.idBlock.tagClass !== tagClass || item.idBlock.tagNumber !== tagNumber) throw new AsnSchemaValidationError(`Item ${index} of the ASN.1 parsed value is not of type ${itemName}.`);
	}
	static handleArrayTypes(asn1Schema, schema, target, options) {
		const items = this.getConstructedItems(asn1Schema);
		const itemType = schema.itemType;
		if (typeof itemType === "number" || isConvertible(itemType)) this.assertItemTypes(items, itemType);
		if (typeof itemType === "number") {
			const converter = defaultConverter(itemType);
			if (!converter) throw new Error(`Cannot get default converter for array item of ${target.name} ASN1 schema`);
			return target.from(items, (element) => converter.fromASN(element));
		} else return target.from(items, (element) => this.fromASN(element, itemType, options));
	}
	static processSchemaItems(schema, asn1ComparedSchema, res, options) {
		for (const key in schema.items) {
			const asn1SchemaValue = asn1ComparedSchema.result[key];
			if (!asn1SchemaValue) continue;
			const schemaItem = schema.items[key];
			const schemaItemType = schemaItem.type;
			let parsedValue;
			if (typeof schemaItemType === "number" || isConvertible(schemaItemType)) parsedValue = this.processPrimitiveSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options);
			else parsedValue = this.processComplexSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options);
			if (parsedValue && typeof parsedValue === "object" && "value" in parsedValue && "raw" in parsedValue) {
				res[key] = parsedValue.value;
				res[`${key}Raw`] = parsedValue.raw;
			} else res[key] = parsedValue;
		}
	}
	static processPrimitiveSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options) {
		const converter = schemaItem.converter ?? (isConvertible(schemaItemType) ? new schemaItemType() : null);
		if (!converter) throw new Error("Converter is empty");
		if (schemaItem.repeated) return this.processRepeatedPrimitiveItem(asn1SchemaValue, schemaItem, converter, options);
		else return this.processSinglePrimitiveItem(asn1SchemaValue, schemaItem, schemaItemType, converter, options);
	}
	static processRepeatedPrimitiveItem(asn1SchemaValue, schemaItem, converter, options) {
		if (schemaItem.implicit) {
			const newItem = new (schemaItem.repeated === "sequence" ? Sequence : build_Set)();
			newItem.valueBlock = asn1SchemaValue.valueBlock;
			const newItemAsn = fromBER(newItem.toBER(false), options?.berOptions);
			if (newItemAsn.offset === -1) throw new Error(`Cannot parse the child item. ${newItemAsn.result.error}`);
			const items = this.getConstructedItems(newItemAsn.result);
			this.assertItemTypes(items, schemaItem.type);
			return Array.from(items, (element) => converter.fromASN(element));
		} else return Array.from(this.getConstructedItems(asn1SchemaValue), (element) => converter.fromASN(element));
	}
	static getConstructedItems(asn1Value) {
		if (!("value" in asn1Value.valueBlock && Array.isArray(asn1Value.valueBlock.value))) throw new Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");
		return asn1Value.valueBlock.value;
	}
	static processSinglePrimitiveItem(asn1SchemaValue, schemaItem, schemaItemType, converter, options) {
		let value = asn1SchemaValue;
		if (schemaItem.implicit) {
			let newItem;
			if (isConvertible(schemaItemType)) newItem = new schemaItemType().toSchema("");
			else newItem = new (this.getAsn1Type(schemaItemType))();
			if (schemaItemType === 27 && "valueHexView" in value.valueBlock && value.valueBlock.valueHexView.byteLength > 0) throw new AsnSchemaValidationError("Cannot parse the IMPLICIT Null value. NULL contents must be empty");
			newItem.valueBlock = value.valueBlock;
			const reparsed = fromBER(newItem.toBER(false), options?.berOptions);
			if (reparsed.offset === -1) {
				const typeName = typeof schemaItemType === "number" ? AsnPropTypes[schemaItemType] : schemaItemType.name;
				throw new AsnSchemaValidationError(`Cannot parse the IMPLICIT ${typeName} value. ${reparsed.result.error}`);
			}
			value = reparsed.result;
		}
		return converter.fromASN(value);
	}
	static processComplexSchemaItem(asn1SchemaValue, schemaItem, schemaItemType, options) {
		if (schemaItem.repeated) return Array.from(this.getConstructedItems(asn1SchemaValue), (element) => this.fromASN(element, schemaItemType, options));
		else {
			const valueToProcess = this.handleImplicitTagging(asn1SchemaValue, schemaItem, schemaItemType);
			const parsedValue = this.fromASN(valueToProcess, schemaItemType, options);
			if (schemaItem.raw) return {
				value: parsedValue,
				raw: asn1SchemaValue.valueBeforeDecodeView
			};
			return parsedValue;
		}
	}
	static handleImplicitTagging(asn1SchemaValue, schemaItem, schemaItemType) {
		if (schemaItem.implicit && typeof schemaItem.context === "number") {
			const schema = schemaStorage.get(schemaItemType);
			if (schema.type === 0) {
				const newSeq = new Sequence();
				if ("value" in asn1SchemaValue.valueBlock && Array.isArray(asn1SchemaValue.valueBlock.value) && "value" in newSeq.valueBlock) {
					newSeq.valueBlock.value = asn1SchemaValue.valueBlock.value;
					return newSeq;
				}
			} else if (schema.type === 1) {
				const newSet = new build_Set();
				if ("value" in asn1SchemaValue.valueBlock && Array.isArray(asn1SchemaValue.valueBlock.value) && "value" in newSet.valueBlock) {
					newSet.valueBlock.value = asn1SchemaValue.valueBlock.value;
					return newSet;
				}
			}
		}
		return asn1SchemaValue;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/serializer.js






// src/serializer.ts
var AsnSerializer = class AsnSerializer {
	static serialize(obj) {
		if (obj instanceof BaseBlock) return obj.toBER(false);
		return this.toASN(obj).toBER(false);
	}
	static toASN(obj) {
		if (obj && typeof obj === "object" && isConvertible(obj)) return obj.toASN();
		if (!(obj && typeof obj === "object")) throw new TypeError("Parameter 1 should be type of Object.");
		const target = obj.constructor;
		const schema = schemaStorage.get(target);
		schemaStorage.cache(target);
		let asn1Value = [];
		if (!schema.itemType && schema.type === 2) {
			const selectedChoiceKeys = Object.keys(schema.items).filter((key) => !this.isDefaultOrUnset(schema.items[key], key, target, obj[key]));
			if (selectedChoiceKeys.length > 1) throw new Error(`Schema '${target.name}' has wrong data. Choice must have only one selected alternative, but got: ${selectedChoiceKeys.join(", ")}.`);
		}
		if (schema.itemType) {
			if (!Array.isArray(obj)) throw new TypeError("Parameter 1 should be type of Array.");
			if (typeof schema.itemType === "number") {
				const converter = defaultConverter(schema.itemType);
				if (!converter) throw new Error(`Cannot get default converter for array item of ${target.name} ASN1 schema`);
				asn1Value = obj.map((o) => converter.toASN(o));
			} else asn1Value = obj.map((o) => this.toAsnItem({ type: schema.itemType }, "[]", target, o));
		} else for (const key in schema.items) {
			const schemaItem = schema.items[key];
			const objProp = obj[key];
			if (this.isDefaultOrUnset(schemaItem, key, target, objProp)) continue;
			const asn1Item = AsnSerializer.toAsnItem(schemaItem, key, target, objProp);
			if (typeof schemaItem.context === "number") {
				if (schemaItem.implicit) {
					if (!schemaItem.repeated && (typeof schemaItem.type === "number" || isConvertible(schemaItem.type))) {
						const value = {};
						value.valueHex = asn1Item instanceof Null ? toArrayBuffer(asn1Item.valueBeforeDecodeView) : asn1Item.valueBlock.toBER();
						asn1Value.push(new Primitive({
							optional: schemaItem.optional,
							idBlock: {
								tagClass: 3,
								tagNumber: schemaItem.context
							},
							...value
						}));
					} else asn1Value.push(new Constructed({
						optional: schemaItem.optional,
						idBlock: {
							tagClass: 3,
							tagNumber: schemaItem.context
						},
						value: asn1Item.valueBlock.value
					}));
				} else asn1Value.push(new Constructed({
					optional: schemaItem.optional,
					idBlock: {
						tagClass: 3,
						tagNumber: schemaItem.context
					},
					value: [asn1Item]
				}));
			} else if (schemaItem.repeated) asn1Value = asn1Value.concat(asn1Item);
			else asn1Value.push(asn1Item);
		}
		let asnSchema;
		switch (schema.type) {
			case 0:
				asnSchema = new Sequence({ value: asn1Value });
				break;
			case 1:
				asnSchema = new build_Set({ value: asn1Value });
				break;
			case 2:
				if (!asn1Value[0]) throw new Error(`Schema '${target.name}' has wrong data. Choice cannot be empty.`);
				asnSchema = asn1Value[0];
		}
		return asnSchema;
	}
	static isSerializable(obj) {
		return isConvertible(obj) || schemaStorage.has(obj.constructor);
	}
	static isDefaultOrUnset(schemaItem, key, target, objProp) {
		const { defaultValue } = schemaItem;
		if (objProp === void 0 || defaultValue === objProp) return true;
		if (schemaItem.repeated && Array.isArray(defaultValue) && Array.isArray(objProp) && !(this.isSerializable(defaultValue) && this.isSerializable(objProp))) return defaultValue.length === objProp.length && isArrayEqual(this.toAsnItem(schemaItem, key, target, defaultValue).toBER(false), this.toAsnItem(schemaItem, key, target, objProp).toBER(false));
		return typeof defaultValue === "object" && typeof objProp === "object" && isArrayEqual(this.serialize(defaultValue), this.serialize(objProp));
	}
	static toAsnItem(schemaItem, key, target, objProp) {
		let asn1Item;
		if (typeof schemaItem.type === "number") {
			const converter = schemaItem.converter;
			if (!converter) throw new Error(`Property '${key}' doesn't have converter for type ${AsnPropTypes[schemaItem.type]} in schema '${target.name}'`);
			if (schemaItem.repeated) {
				if (!Array.isArray(objProp)) throw new TypeError("Parameter 'objProp' should be type of Array.");
				const items = Array.from(objProp, (element) => converter.toASN(element));
				asn1Item = new (schemaItem.repeated === "sequence" ? Sequence : build_Set)({ value: items });
			} else asn1Item = converter.toASN(objProp);
		} else if (schemaItem.repeated) {
			if (!Array.isArray(objProp)) throw new TypeError("Parameter 'objProp' should be type of Array.");
			const items = Array.from(objProp, (element) => this.toASN(element));
			asn1Item = new (schemaItem.repeated === "sequence" ? Sequence : build_Set)({ value: items });
		} else asn1Item = this.toASN(objProp);
		return asn1Item;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/convert.js




// src/convert.ts
var convert_AsnConvert = class AsnConvert {
	static serialize(obj) {
		return AsnSerializer.serialize(obj);
	}
	static parse(data, target, options) {
		return AsnParser.parse(data, target, options);
	}
	static toString(data, options) {
		const buf = isBufferSource(data) ? toArrayBuffer(data) : AsnConvert.serialize(data);
		const asn = fromBER(buf, options?.berOptions);
		if (asn.offset === -1) throw new Error(`Cannot decode ASN.1 data. ${asn.result.error}`);
		return asn.result.toString();
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/base64-buffer.js

// src/encoding/base64-buffer.ts
function nodeBuffer(encoding) {
	const buffer = globalThis.Buffer;
	return encoding === "base64" || buffer?.isEncoding?.(encoding) ? buffer : void 0;
}
function encodeBuffer(data, encoding) {
	const buffer = nodeBuffer(encoding);
	if (!buffer) return;
	const bytes = toUint8Array(data);
	return buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString(encoding);
}
function decodeBuffer(text, encoding) {
	const buffer = nodeBuffer(encoding);
	if (!buffer) return;
	const bytes = buffer.from(text, encoding);
	return bytes.byteLength === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/base64.js


// src/encoding/base64.ts
const BASE64_REGEX = /^[A-Za-z0-9+/]*={0,2}$/;
function base64_normalize(text) {
	return text.replace(/[\n\r\t ]/g, "");
}
function pad(text) {
	const remainder = text.length % 4;
	return remainder ? text + "=".repeat(4 - remainder) : text;
}
function isNormalized(text) {
	return text.length % 4 === 0 && BASE64_REGEX.test(text);
}
function base64_is(text) {
	return typeof text === "string" && isNormalized(base64_normalize(text));
}
function base64_encode(data, _options) {
	return encodeBuffer(data, "base64") ?? btoa(binary_encode(data));
}
function base64_decode(text, _options) {
	const normalized = base64_normalize(text);
	if (!isNormalized(normalized)) throw new TypeError("Input is not valid Base64 text");
	return decodeBuffer(normalized, "base64") ?? binary_decode(atob(normalized));
}
const base64 = {
	encode: base64_encode,
	decode: base64_decode,
	is: base64_is,
	normalize: base64_normalize,
	pad
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/encoding/base64url.js


// src/encoding/base64url.ts
const BASE64URL_REGEX = /^[A-Za-z0-9_-]*$/;
const PADDED_BASE64URL_REGEX = /^[A-Za-z0-9_-]*={0,2}$/;
function base64url_normalize(text) {
	return text.replace(/[\n\r\t ]/g, "");
}
function base64url_isNormalized(text, options) {
	return (options?.allowPadding && text.length % 4 === 0 ? PADDED_BASE64URL_REGEX : BASE64URL_REGEX).test(text);
}
function base64url_is(text, options = {}) {
	return typeof text === "string" && base64url_isNormalized(base64url_normalize(text), options);
}
function base64url_encode(data, _options) {
	return encodeBuffer(data, "base64url") ?? base64.encode(data).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/g, "");
}
function base64url_decode(text, options = {}) {
	const normalized = base64url_normalize(text);
	if (!base64url_isNormalized(normalized, options)) throw new TypeError("Input is not valid Base64Url text");
	if (normalized.length % 4 === 1) throw new TypeError("Input is not valid Base64 text");
	return decodeBuffer(normalized, "base64url") ?? base64.decode(base64.pad(normalized.replace(/-/g, "+").replace(/_/g, "/")));
}
const base64url = {
	encode: base64url_encode,
	decode: base64url_decode,
	is: base64url_is,
	normalize: base64url_normalize
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/utils/build/bytes/concat.js

// src/bytes/concat.ts
function concatToUint8Array(buffers) {
	const views = [];
	let length = 0;
	for (const buffer of buffers) {
		const view = toUint8Array(buffer);
		views.push(view);
		length += view.byteLength;
	}
	const result = new Uint8Array(length);
	let offset = 0;
	for (const view of views) {
		result.set(view, offset);
		offset += view.byteLength;
	}
	return result;
}
function concat_concat(first, second, ...rest) {
	let buffers;
	let type;
	if (typeof second === "function") {
		buffers = Array.from(first);
		type = second;
	} else if (isBufferSource(first)) buffers = [
		first,
		second,
		...rest
	].filter(isBufferSource);
	else {
		buffers = Array.from(first);
		if (second) buffers.push(second);
		buffers.push(...rest);
	}
	const bytes = concatToUint8Array(buffers);
	return type ? toView(bytes, type) : bytes.buffer;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/object_identifiers.js
// src/object_identifiers.ts
const id_ct_contentInfo = "1.2.840.113549.1.9.16.1.6";
const id_data = "1.2.840.113549.1.7.1";
const id_signedData = "1.2.840.113549.1.7.2";
const id_envelopedData = "1.2.840.113549.1.7.3";
const id_digestedData = "1.2.840.113549.1.7.5";
const id_encryptedData = "1.2.840.113549.1.7.6";
const id_authData = "1.2.840.113549.1.9.16.1.2";
const id_aes = "2.16.840.1.101.3.4.1";
const id_aes128_CBC = (/* unused pure expression or super */ null && (`${id_aes}.2`));
const id_aes192_CBC = (/* unused pure expression or super */ null && (`${id_aes}.22`));
const id_aes256_CBC = (/* unused pure expression or super */ null && (`${id_aes}.42`));
const id_aes128_wrap = (/* unused pure expression or super */ null && (`${id_aes}.5`));
const id_aes192_wrap = (/* unused pure expression or super */ null && (`${id_aes}.25`));
const id_aes256_wrap = (/* unused pure expression or super */ null && (`${id_aes}.45`));


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/objects.js
// src/objects.ts
var AsnArray = class extends Array {
	constructor(items = []) {
		if (typeof items === "number") super(items);
		else {
			super();
			for (const item of items) this.push(item);
		}
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/decorators.js



// src/decorators.ts
const AsnType = (options) => (target) => {
	let schema;
	if (!schemaStorage.has(target)) {
		schema = schemaStorage.createDefault(target);
		schemaStorage.set(target, schema);
	} else schema = schemaStorage.get(target);
	Object.assign(schema, options);
};
const AsnChoiceType = () => AsnType({ type: 2 });
const AsnSetType = (options) => AsnType({
	type: 1,
	...options
});
const AsnSequenceType = (options) => AsnType({
	type: 0,
	...options
});
const AsnProp = (options) => (target, propertyKey) => {
	let schema;
	if (!schemaStorage.has(target.constructor)) {
		schema = schemaStorage.createDefault(target.constructor);
		schemaStorage.set(target.constructor, schema);
	} else schema = schemaStorage.get(target.constructor);
	const copyOptions = Object.assign({}, options);
	if (typeof copyOptions.type === "number" && !copyOptions.converter) {
		const defaultConverter$1 = defaultConverter(options.type);
		if (!defaultConverter$1) throw new Error(`Cannot get default converter for property '${propertyKey}' of ${target.constructor.name}`);
		copyOptions.converter = defaultConverter$1;
	}
	copyOptions.raw = options.raw;
	schema.items[propertyKey] = copyOptions;
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function __decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/algorithm_identifier.js



// src/algorithm_identifier.ts
var AlgorithmIdentifier = class AlgorithmIdentifier {
	algorithm = "";
	parameters;
	constructor(params = {}) {
		Object.assign(this, params);
	}
	isEqual(data) {
		return data instanceof AlgorithmIdentifier && data.algorithm == this.algorithm && (data.parameters && this.parameters && equal_equal(data.parameters, this.parameters) || data.parameters === this.parameters);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], AlgorithmIdentifier.prototype, "algorithm", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Any,
	optional: true
})], AlgorithmIdentifier.prototype, "parameters", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/name.js



// src/name.ts
var _RelativeDistinguishedName, _RDNSequence, _Name;
let DirectoryString = class DirectoryString {
	teletexString;
	printableString;
	universalString;
	utf8String;
	bmpString;
	constructor(params = {}) {
		Object.assign(this, params);
	}
	toString() {
		return this.bmpString || this.printableString || this.teletexString || this.universalString || this.utf8String || "";
	}
};
__decorate([AsnProp({ type: AsnPropTypes.TeletexString })], DirectoryString.prototype, "teletexString", void 0);
__decorate([AsnProp({ type: AsnPropTypes.PrintableString })], DirectoryString.prototype, "printableString", void 0);
__decorate([AsnProp({ type: AsnPropTypes.UniversalString })], DirectoryString.prototype, "universalString", void 0);
__decorate([AsnProp({ type: AsnPropTypes.Utf8String })], DirectoryString.prototype, "utf8String", void 0);
__decorate([AsnProp({ type: AsnPropTypes.BmpString })], DirectoryString.prototype, "bmpString", void 0);
DirectoryString = __decorate([AsnType({ type: AsnTypeTypes.Choice })], DirectoryString);
let AttributeValue = class AttributeValue extends DirectoryString {
	ia5String;
	anyValue;
	constructor(params = {}) {
		super(params);
		Object.assign(this, params);
	}
	toString() {
		return this.ia5String || (this.anyValue ? encode(this.anyValue) : super.toString());
	}
};
__decorate([AsnProp({ type: AsnPropTypes.IA5String })], AttributeValue.prototype, "ia5String", void 0);
__decorate([AsnProp({ type: AsnPropTypes.Any })], AttributeValue.prototype, "anyValue", void 0);
AttributeValue = __decorate([AsnType({ type: AsnTypeTypes.Choice })], AttributeValue);
var AttributeTypeAndValue = class {
	type = "";
	value = new AttributeValue();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], AttributeTypeAndValue.prototype, "type", void 0);
__decorate([AsnProp({ type: AttributeValue })], AttributeTypeAndValue.prototype, "value", void 0);
let RelativeDistinguishedName = _RelativeDistinguishedName = class RelativeDistinguishedName extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _RelativeDistinguishedName.prototype);
	}
};
RelativeDistinguishedName = _RelativeDistinguishedName = __decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: AttributeTypeAndValue
})], RelativeDistinguishedName);
let RDNSequence = _RDNSequence = class RDNSequence extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _RDNSequence.prototype);
	}
};
RDNSequence = _RDNSequence = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: RelativeDistinguishedName
})], RDNSequence);
let name_Name = _Name = class Name extends RDNSequence {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _Name.prototype);
	}
};
name_Name = _Name = __decorate([AsnType({ type: AsnTypeTypes.Sequence })], name_Name);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/subject_public_key_info.js



// src/subject_public_key_info.ts
var subject_public_key_info_SubjectPublicKeyInfo = class {
	algorithm = new AlgorithmIdentifier();
	subjectPublicKey = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AlgorithmIdentifier })], subject_public_key_info_SubjectPublicKeyInfo.prototype, "algorithm", void 0);
__decorate([AsnProp({ type: AsnPropTypes.BitString })], subject_public_key_info_SubjectPublicKeyInfo.prototype, "subjectPublicKey", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/time.js


// src/time.ts
let time_Time = class Time {
	utcTime;
	generalTime;
	constructor(time) {
		if (time) {
			if (typeof time === "string" || typeof time === "number" || time instanceof Date) {
				const date = new Date(time);
				date.setUTCMilliseconds(0);
				if (date.getUTCFullYear() > 2049) this.generalTime = date;
				else this.utcTime = date;
			} else Object.assign(this, time);
		}
	}
	getTime() {
		const time = this.utcTime || this.generalTime;
		if (!time) throw new Error("Cannot get time from CHOICE object");
		return time;
	}
};
__decorate([AsnProp({ type: AsnPropTypes.UTCTime })], time_Time.prototype, "utcTime", void 0);
__decorate([AsnProp({ type: AsnPropTypes.GeneralizedTime })], time_Time.prototype, "generalTime", void 0);
time_Time = __decorate([AsnType({ type: AsnTypeTypes.Choice })], time_Time);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/validity.js



// src/validity.ts
var Validity = class {
	notBefore = new time_Time(/* @__PURE__ */ new Date());
	notAfter = new time_Time(/* @__PURE__ */ new Date());
	constructor(params) {
		if (params) {
			this.notBefore = new time_Time(params.notBefore);
			this.notAfter = new time_Time(params.notAfter);
		}
	}
};
__decorate([AsnProp({ type: time_Time })], Validity.prototype, "notBefore", void 0);
__decorate([AsnProp({ type: time_Time })], Validity.prototype, "notAfter", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extension.js


// src/extension.ts
var _Extensions;
var extension_Extension = class Extension {
	static CRITICAL = false;
	extnID = "";
	critical = Extension.CRITICAL;
	extnValue = new octet_string_OctetString();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], extension_Extension.prototype, "extnID", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Boolean,
	defaultValue: extension_Extension.CRITICAL
})], extension_Extension.prototype, "critical", void 0);
__decorate([AsnProp({ type: octet_string_OctetString })], extension_Extension.prototype, "extnValue", void 0);
let extension_Extensions = _Extensions = class Extensions extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _Extensions.prototype);
	}
};
extension_Extensions = _Extensions = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: extension_Extension
})], extension_Extensions);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/tbs_certificate.js








// src/tbs_certificate.ts
var TBSCertificate = class {
	version = 0;
	serialNumber = /* @__PURE__ */ new ArrayBuffer(0);
	signature = new AlgorithmIdentifier();
	issuer = new name_Name();
	validity = new Validity();
	subject = new name_Name();
	subjectPublicKeyInfo = new subject_public_key_info_SubjectPublicKeyInfo();
	issuerUniqueID;
	subjectUniqueID;
	extensions;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	context: 0,
	defaultValue: 0
})], TBSCertificate.prototype, "version", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], TBSCertificate.prototype, "serialNumber", void 0);
__decorate([AsnProp({ type: AlgorithmIdentifier })], TBSCertificate.prototype, "signature", void 0);
__decorate([AsnProp({ type: name_Name })], TBSCertificate.prototype, "issuer", void 0);
__decorate([AsnProp({ type: Validity })], TBSCertificate.prototype, "validity", void 0);
__decorate([AsnProp({ type: name_Name })], TBSCertificate.prototype, "subject", void 0);
__decorate([AsnProp({ type: subject_public_key_info_SubjectPublicKeyInfo })], TBSCertificate.prototype, "subjectPublicKeyInfo", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.BitString,
	context: 1,
	implicit: true,
	optional: true
})], TBSCertificate.prototype, "issuerUniqueID", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.BitString,
	context: 2,
	implicit: true,
	optional: true
})], TBSCertificate.prototype, "subjectUniqueID", void 0);
__decorate([AsnProp({
	type: extension_Extensions,
	context: 3,
	optional: true
})], TBSCertificate.prototype, "extensions", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/certificate.js




// src/certificate.ts
var Certificate = class {
	tbsCertificate = new TBSCertificate();
	tbsCertificateRaw;
	signatureAlgorithm = new AlgorithmIdentifier();
	signatureValue = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: TBSCertificate,
	raw: true
})], Certificate.prototype, "tbsCertificate", void 0);
__decorate([AsnProp({ type: AlgorithmIdentifier })], Certificate.prototype, "signatureAlgorithm", void 0);
__decorate([AsnProp({ type: AsnPropTypes.BitString })], Certificate.prototype, "signatureValue", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/attribute.js


// src/attribute.ts
var attribute_Attribute = class {
	type = "";
	values = [];
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], attribute_Attribute.prototype, "type", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Any,
	repeated: "set"
})], attribute_Attribute.prototype, "values", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/ip_converter.js

// src/ip_converter.ts
var IpConverter = class {
	static isIPv4(ip) {
		return /^(\d{1,3}\.){3}\d{1,3}$/.test(ip);
	}
	static parseIPv4(ip) {
		const parts = ip.split(".");
		if (parts.length !== 4) throw new Error("Invalid IPv4 address");
		return parts.map((part) => {
			const num = parseInt(part, 10);
			if (isNaN(num) || num < 0 || num > 255) throw new Error("Invalid IPv4 address part");
			return num;
		});
	}
	static parseIPv6(ip) {
		const tail = ip.slice(ip.lastIndexOf(":") + 1);
		if (this.isIPv4(tail)) {
			const [a, b, c, d] = this.parseIPv4(tail);
			ip = `${ip.slice(0, -tail.length)}${(a << 8 | b).toString(16)}:${(c << 8 | d).toString(16)}`;
		}
		const parts = this.expandIPv6(ip).split(":");
		if (parts.length !== 8) throw new Error("Invalid IPv6 address");
		return parts.reduce((bytes, part) => {
			if (!/^[0-9a-f]{1,4}$/i.test(part)) throw new Error("Invalid IPv6 address part");
			const num = parseInt(part, 16);
			bytes.push(num >> 8 & 255);
			bytes.push(num & 255);
			return bytes;
		}, []);
	}
	static expandIPv6(ip) {
		if (!ip.includes("::")) return ip;
		const parts = ip.split("::");
		if (parts.length > 2) throw new Error("Invalid IPv6 address");
		const left = parts[0] ? parts[0].split(":") : [];
		const right = parts[1] ? parts[1].split(":") : [];
		const missing = 8 - (left.length + right.length);
		if (missing < 1) throw new Error("Invalid IPv6 address");
		return [
			...left,
			...Array(missing).fill("0"),
			...right
		].join(":");
	}
	static formatIPv6(bytes) {
		const parts = [];
		for (let i = 0; i < 16; i += 2) parts.push((bytes[i] << 8 | bytes[i + 1]).toString(16));
		return this.compressIPv6(parts.join(":"));
	}
	static compressIPv6(ip) {
		const parts = ip.split(":");
		let longestZeroStart = -1;
		let longestZeroLength = 0;
		let currentZeroStart = -1;
		let currentZeroLength = 0;
		for (let i = 0; i < parts.length; i++) if (parts[i] === "0") {
			if (currentZeroStart === -1) currentZeroStart = i;
			currentZeroLength++;
		} else {
			if (currentZeroLength > longestZeroLength) {
				longestZeroStart = currentZeroStart;
				longestZeroLength = currentZeroLength;
			}
			currentZeroStart = -1;
			currentZeroLength = 0;
		}
		if (currentZeroLength > longestZeroLength) {
			longestZeroStart = currentZeroStart;
			longestZeroLength = currentZeroLength;
		}
		if (longestZeroLength > 1) return `${parts.slice(0, longestZeroStart).join(":")}::${parts.slice(longestZeroStart + longestZeroLength).join(":")}`;
		return ip;
	}
	static parseCIDR(text) {
		const [addr, prefixStr, ...rest] = text.split("/");
		if (rest.length || !/^\d+$/.test(prefixStr)) throw new Error("Invalid prefix length");
		const prefix = parseInt(prefixStr, 10);
		if (this.isIPv4(addr)) {
			if (prefix < 0 || prefix > 32) throw new Error("Invalid IPv4 prefix length");
			return [this.parseIPv4(addr), prefix];
		} else {
			if (prefix < 0 || prefix > 128) throw new Error("Invalid IPv6 prefix length");
			return [this.parseIPv6(addr), prefix];
		}
	}
	static decodeIP(value) {
		if (value.length === 64 && parseInt(value, 16) === 0) return "::/0";
		if (value.length !== 16) return value;
		const mask = parseInt(value.slice(8), 16).toString(2).split("").reduce((a, k) => a + +k, 0);
		let ip = value.slice(0, 8).replace(/(.{2})/g, (match) => `${parseInt(match, 16)}.`);
		ip = ip.slice(0, -1);
		return `${ip}/${mask}`;
	}
	static toString(buf) {
		const uint8 = new Uint8Array(buf);
		if (uint8.length === 4) return Array.from(uint8).join(".");
		if (uint8.length === 16) return this.formatIPv6(uint8);
		if (uint8.length === 8 || uint8.length === 32) {
			const half = uint8.length / 2;
			const addrBytes = uint8.slice(0, half);
			const maskBytes = uint8.slice(half);
			if (uint8.every((byte) => byte === 0)) return uint8.length === 8 ? "0.0.0.0/0" : "::/0";
			const prefixLen = maskBytes.reduce((a, b) => a + (b.toString(2).match(/1/g) || []).length, 0);
			if (uint8.length === 8) return `${Array.from(addrBytes).join(".")}/${prefixLen}`;
			else return `${this.formatIPv6(addrBytes)}/${prefixLen}`;
		}
		return this.decodeIP(encode(buf));
	}
	static fromString(text) {
		if (text.includes("/")) {
			const [addr, prefix] = this.parseCIDR(text);
			const maskBytes = new Uint8Array(addr.length);
			let bitsLeft = prefix;
			for (let i = 0; i < maskBytes.length; i++) if (bitsLeft >= 8) {
				maskBytes[i] = 255;
				bitsLeft -= 8;
			} else if (bitsLeft > 0) {
				maskBytes[i] = 255 << 8 - bitsLeft;
				bitsLeft = 0;
			}
			const out = new Uint8Array(addr.length * 2);
			out.set(addr, 0);
			out.set(maskBytes, addr.length);
			return out.buffer;
		}
		const bytes = this.isIPv4(text) ? this.parseIPv4(text) : this.parseIPv6(text);
		return new Uint8Array(bytes).buffer;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/general_name.js





// src/general_name.ts
const AsnIpConverter = {
	fromASN: (value) => IpConverter.toString(AsnOctetStringConverter.fromASN(value)),
	toASN: (value) => AsnOctetStringConverter.toASN(IpConverter.fromString(value))
};
var OtherName = class {
	typeId = "";
	value = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], OtherName.prototype, "typeId", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Any,
	context: 0
})], OtherName.prototype, "value", void 0);
var EDIPartyName = class {
	nameAssigner;
	partyName = new DirectoryString();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: DirectoryString,
	optional: true,
	context: 0
})], EDIPartyName.prototype, "nameAssigner", void 0);
__decorate([AsnProp({
	type: DirectoryString,
	context: 1
})], EDIPartyName.prototype, "partyName", void 0);
let GeneralName = class GeneralName {
	otherName;
	rfc822Name;
	dNSName;
	x400Address;
	directoryName;
	ediPartyName;
	uniformResourceIdentifier;
	iPAddress;
	registeredID;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: OtherName,
	context: 0,
	implicit: true
})], GeneralName.prototype, "otherName", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.IA5String,
	context: 1,
	implicit: true
})], GeneralName.prototype, "rfc822Name", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.IA5String,
	context: 2,
	implicit: true
})], GeneralName.prototype, "dNSName", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Any,
	context: 3,
	implicit: true
})], GeneralName.prototype, "x400Address", void 0);
__decorate([AsnProp({
	type: name_Name,
	context: 4,
	implicit: false
})], GeneralName.prototype, "directoryName", void 0);
__decorate([AsnProp({
	type: EDIPartyName,
	context: 5,
	implicit: true
})], GeneralName.prototype, "ediPartyName", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.IA5String,
	context: 6,
	implicit: true
})], GeneralName.prototype, "uniformResourceIdentifier", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.OctetString,
	context: 7,
	implicit: true,
	converter: AsnIpConverter
})], GeneralName.prototype, "iPAddress", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.ObjectIdentifier,
	context: 8,
	implicit: true
})], GeneralName.prototype, "registeredID", void 0);
GeneralName = __decorate([AsnType({ type: AsnTypeTypes.Choice })], GeneralName);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/general_names.js



// src/general_names.ts
var _GeneralNames;
let GeneralNames = _GeneralNames = class GeneralNames extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _GeneralNames.prototype);
	}
};
GeneralNames = _GeneralNames = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: GeneralName
})], GeneralNames);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/issuer_serial.js



// src/issuer_serial.ts
var IssuerSerial = class {
	issuer = new GeneralNames();
	serial = /* @__PURE__ */ new ArrayBuffer(0);
	issuerUID;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({ type: GeneralNames })], IssuerSerial.prototype, "issuer", void 0);
decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], IssuerSerial.prototype, "serial", void 0);
decorate_decorate([AsnProp({
	type: AsnPropTypes.BitString,
	optional: true
})], IssuerSerial.prototype, "issuerUID", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/object_digest_info.js



// src/object_digest_info.ts
let DigestedObjectType = /* @__PURE__ */ function(DigestedObjectType) {
	DigestedObjectType[DigestedObjectType["publicKey"] = 0] = "publicKey";
	DigestedObjectType[DigestedObjectType["publicKeyCert"] = 1] = "publicKeyCert";
	DigestedObjectType[DigestedObjectType["otherObjectTypes"] = 2] = "otherObjectTypes";
	return DigestedObjectType;
}({});
var ObjectDigestInfo = class {
	digestedObjectType = 0;
	otherObjectTypeID;
	digestAlgorithm = new AlgorithmIdentifier();
	objectDigest = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({ type: AsnPropTypes.Enumerated })], ObjectDigestInfo.prototype, "digestedObjectType", void 0);
decorate_decorate([AsnProp({
	type: AsnPropTypes.ObjectIdentifier,
	optional: true
})], ObjectDigestInfo.prototype, "otherObjectTypeID", void 0);
decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], ObjectDigestInfo.prototype, "digestAlgorithm", void 0);
decorate_decorate([AsnProp({ type: AsnPropTypes.BitString })], ObjectDigestInfo.prototype, "objectDigest", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/holder.js





// src/holder.ts
var Holder = class {
	baseCertificateID;
	entityName;
	objectDigestInfo;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({
	type: IssuerSerial,
	implicit: true,
	context: 0,
	optional: true
})], Holder.prototype, "baseCertificateID", void 0);
decorate_decorate([AsnProp({
	type: GeneralNames,
	implicit: true,
	context: 1,
	optional: true
})], Holder.prototype, "entityName", void 0);
decorate_decorate([AsnProp({
	type: ObjectDigestInfo,
	implicit: true,
	context: 2,
	optional: true
})], Holder.prototype, "objectDigestInfo", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/v2_form.js





// src/v2_form.ts
var V2Form = class {
	issuerName;
	baseCertificateID;
	objectDigestInfo;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({
	type: GeneralNames,
	optional: true
})], V2Form.prototype, "issuerName", void 0);
decorate_decorate([AsnProp({
	type: IssuerSerial,
	context: 0,
	implicit: true,
	optional: true
})], V2Form.prototype, "baseCertificateID", void 0);
decorate_decorate([AsnProp({
	type: ObjectDigestInfo,
	context: 1,
	implicit: true,
	optional: true
})], V2Form.prototype, "objectDigestInfo", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/attr_cert_issuer.js




// src/attr_cert_issuer.ts
let AttCertIssuer = class AttCertIssuer {
	v1Form;
	v2Form;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({
	type: GeneralName,
	repeated: "sequence"
})], AttCertIssuer.prototype, "v1Form", void 0);
decorate_decorate([AsnProp({
	type: V2Form,
	context: 0,
	implicit: true
})], AttCertIssuer.prototype, "v2Form", void 0);
AttCertIssuer = decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], AttCertIssuer);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/attr_cert_validity_period.js


// src/attr_cert_validity_period.ts
var AttCertValidityPeriod = class {
	notBeforeTime = /* @__PURE__ */ new Date();
	notAfterTime = /* @__PURE__ */ new Date();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({ type: AsnPropTypes.GeneralizedTime })], AttCertValidityPeriod.prototype, "notBeforeTime", void 0);
decorate_decorate([AsnProp({ type: AsnPropTypes.GeneralizedTime })], AttCertValidityPeriod.prototype, "notAfterTime", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/attribute_certificate_info.js






// src/attribute_certificate_info.ts
let AttCertVersion = /* @__PURE__ */ function(AttCertVersion) {
	AttCertVersion[AttCertVersion["v2"] = 1] = "v2";
	return AttCertVersion;
}({});
var AttributeCertificateInfo = class {
	version = 1;
	holder = new Holder();
	issuer = new AttCertIssuer();
	signature = new AlgorithmIdentifier();
	serialNumber = /* @__PURE__ */ new ArrayBuffer(0);
	attrCertValidityPeriod = new AttCertValidityPeriod();
	attributes = [];
	issuerUniqueID;
	extensions;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], AttributeCertificateInfo.prototype, "version", void 0);
decorate_decorate([AsnProp({ type: Holder })], AttributeCertificateInfo.prototype, "holder", void 0);
decorate_decorate([AsnProp({ type: AttCertIssuer })], AttributeCertificateInfo.prototype, "issuer", void 0);
decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], AttributeCertificateInfo.prototype, "signature", void 0);
decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], AttributeCertificateInfo.prototype, "serialNumber", void 0);
decorate_decorate([AsnProp({ type: AttCertValidityPeriod })], AttributeCertificateInfo.prototype, "attrCertValidityPeriod", void 0);
decorate_decorate([AsnProp({
	type: attribute_Attribute,
	repeated: "sequence"
})], AttributeCertificateInfo.prototype, "attributes", void 0);
decorate_decorate([AsnProp({
	type: AsnPropTypes.BitString,
	optional: true
})], AttributeCertificateInfo.prototype, "issuerUniqueID", void 0);
decorate_decorate([AsnProp({
	type: extension_Extensions,
	optional: true
})], AttributeCertificateInfo.prototype, "extensions", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-attr/build/attribute_certificate.js




// src/attribute_certificate.ts
var AttributeCertificate = class {
	acinfo = new AttributeCertificateInfo();
	signatureAlgorithm = new AlgorithmIdentifier();
	signatureValue = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
decorate_decorate([AsnProp({ type: AttributeCertificateInfo })], AttributeCertificate.prototype, "acinfo", void 0);
decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], AttributeCertificate.prototype, "signatureAlgorithm", void 0);
decorate_decorate([AsnProp({ type: AsnPropTypes.BitString })], AttributeCertificate.prototype, "signatureValue", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/certificate_choices.js




// src/certificate_choices.ts
var _CertificateSet;
var OtherCertificateFormat = class {
	otherCertFormat = "";
	otherCert = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], OtherCertificateFormat.prototype, "otherCertFormat", void 0);
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Any })], OtherCertificateFormat.prototype, "otherCert", void 0);
let CertificateChoices = class CertificateChoices {
	certificate;
	v2AttrCert;
	other;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: Certificate })], CertificateChoices.prototype, "certificate", void 0);
esm_decorate_decorate([AsnProp({
	type: AttributeCertificate,
	context: 2,
	implicit: true
})], CertificateChoices.prototype, "v2AttrCert", void 0);
esm_decorate_decorate([AsnProp({
	type: OtherCertificateFormat,
	context: 3,
	implicit: true
})], CertificateChoices.prototype, "other", void 0);
CertificateChoices = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], CertificateChoices);
let CertificateSet = _CertificateSet = class CertificateSet extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _CertificateSet.prototype);
	}
};
CertificateSet = _CertificateSet = esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: CertificateChoices
})], CertificateSet);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/types.js



// src/types.ts
let CMSVersion = /* @__PURE__ */ function(CMSVersion) {
	CMSVersion[CMSVersion["v0"] = 0] = "v0";
	CMSVersion[CMSVersion["v1"] = 1] = "v1";
	CMSVersion[CMSVersion["v2"] = 2] = "v2";
	CMSVersion[CMSVersion["v3"] = 3] = "v3";
	CMSVersion[CMSVersion["v4"] = 4] = "v4";
	CMSVersion[CMSVersion["v5"] = 5] = "v5";
	return CMSVersion;
}({});
let DigestAlgorithmIdentifier = class DigestAlgorithmIdentifier extends AlgorithmIdentifier {};
DigestAlgorithmIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], DigestAlgorithmIdentifier);
let SignatureAlgorithmIdentifier = class SignatureAlgorithmIdentifier extends AlgorithmIdentifier {};
SignatureAlgorithmIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], SignatureAlgorithmIdentifier);
let KeyEncryptionAlgorithmIdentifier = class KeyEncryptionAlgorithmIdentifier extends AlgorithmIdentifier {};
KeyEncryptionAlgorithmIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], KeyEncryptionAlgorithmIdentifier);
let ContentEncryptionAlgorithmIdentifier = class ContentEncryptionAlgorithmIdentifier extends AlgorithmIdentifier {};
ContentEncryptionAlgorithmIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], ContentEncryptionAlgorithmIdentifier);
let MessageAuthenticationCodeAlgorithm = class MessageAuthenticationCodeAlgorithm extends AlgorithmIdentifier {};
MessageAuthenticationCodeAlgorithm = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], MessageAuthenticationCodeAlgorithm);
let KeyDerivationAlgorithmIdentifier = class KeyDerivationAlgorithmIdentifier extends AlgorithmIdentifier {};
KeyDerivationAlgorithmIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], KeyDerivationAlgorithmIdentifier);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/encapsulated_content_info.js


// src/encapsulated_content_info.ts
let EncapsulatedContent = class EncapsulatedContent {
	single;
	any;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: octet_string_OctetString })], EncapsulatedContent.prototype, "single", void 0);
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Any })], EncapsulatedContent.prototype, "any", void 0);
EncapsulatedContent = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], EncapsulatedContent);
var EncapsulatedContentInfo = class {
	eContentType = "";
	eContent;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], EncapsulatedContentInfo.prototype, "eContentType", void 0);
esm_decorate_decorate([AsnProp({
	type: EncapsulatedContent,
	context: 0,
	optional: true
})], EncapsulatedContentInfo.prototype, "eContent", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/tbs_cert_list.js






// src/tbs_cert_list.ts
var tbs_cert_list_RevokedCertificate = class {
	userCertificate = /* @__PURE__ */ new ArrayBuffer(0);
	revocationDate = new time_Time();
	crlEntryExtensions;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], tbs_cert_list_RevokedCertificate.prototype, "userCertificate", void 0);
__decorate([AsnProp({ type: time_Time })], tbs_cert_list_RevokedCertificate.prototype, "revocationDate", void 0);
__decorate([AsnProp({
	type: extension_Extension,
	optional: true,
	repeated: "sequence"
})], tbs_cert_list_RevokedCertificate.prototype, "crlEntryExtensions", void 0);
var TBSCertList = class {
	version;
	signature = new AlgorithmIdentifier();
	issuer = new name_Name();
	thisUpdate = new time_Time();
	nextUpdate;
	revokedCertificates;
	crlExtensions;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	optional: true
})], TBSCertList.prototype, "version", void 0);
__decorate([AsnProp({ type: AlgorithmIdentifier })], TBSCertList.prototype, "signature", void 0);
__decorate([AsnProp({ type: name_Name })], TBSCertList.prototype, "issuer", void 0);
__decorate([AsnProp({ type: time_Time })], TBSCertList.prototype, "thisUpdate", void 0);
__decorate([AsnProp({
	type: time_Time,
	optional: true
})], TBSCertList.prototype, "nextUpdate", void 0);
__decorate([AsnProp({
	type: tbs_cert_list_RevokedCertificate,
	repeated: "sequence",
	optional: true
})], TBSCertList.prototype, "revokedCertificates", void 0);
__decorate([AsnProp({
	type: extension_Extension,
	optional: true,
	context: 0,
	repeated: "sequence"
})], TBSCertList.prototype, "crlExtensions", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/certificate_list.js




// src/certificate_list.ts
var CertificateList = class {
	tbsCertList = new TBSCertList();
	tbsCertListRaw;
	signatureAlgorithm = new AlgorithmIdentifier();
	signature = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: TBSCertList,
	raw: true
})], CertificateList.prototype, "tbsCertList", void 0);
__decorate([AsnProp({ type: AlgorithmIdentifier })], CertificateList.prototype, "signatureAlgorithm", void 0);
__decorate([AsnProp({ type: AsnPropTypes.BitString })], CertificateList.prototype, "signature", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/revocation_info_choice.js



// src/revocation_info_choice.ts
var _RevocationInfoChoices;
const id_ri = (/* unused pure expression or super */ null && (`${id_pkix}.16`));
const id_ri_ocsp_response = (/* unused pure expression or super */ null && (`${id_ri}.2`));
const id_ri_scvp = (/* unused pure expression or super */ null && (`${id_ri}.4`));
var OtherRevocationInfoFormat = class {
	otherRevInfoFormat = "";
	otherRevInfo = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], OtherRevocationInfoFormat.prototype, "otherRevInfoFormat", void 0);
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Any })], OtherRevocationInfoFormat.prototype, "otherRevInfo", void 0);
let RevocationInfoChoice = class RevocationInfoChoice {
	crl;
	other;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: CertificateList })], RevocationInfoChoice.prototype, "crl", void 0);
esm_decorate_decorate([AsnProp({
	type: OtherRevocationInfoFormat,
	context: 1,
	implicit: true
})], RevocationInfoChoice.prototype, "other", void 0);
RevocationInfoChoice = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], RevocationInfoChoice);
let RevocationInfoChoices = _RevocationInfoChoices = class RevocationInfoChoices extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _RevocationInfoChoices.prototype);
	}
};
RevocationInfoChoices = _RevocationInfoChoices = esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: RevocationInfoChoice
})], RevocationInfoChoices);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/object_identifiers.js
// src/object_identifiers.ts
const object_identifiers_id_pkix = "1.3.6.1.5.5.7";
const id_pe = `${object_identifiers_id_pkix}.1`;
const id_qt = (/* unused pure expression or super */ null && (`${object_identifiers_id_pkix}.2`));
const id_kp = `${object_identifiers_id_pkix}.3`;
const id_ad = `${object_identifiers_id_pkix}.48`;
const id_on = (/* unused pure expression or super */ null && (`${object_identifiers_id_pkix}.8`));
const id_qt_csp = (/* unused pure expression or super */ null && (`${id_qt}.1`));
const id_qt_unotice = (/* unused pure expression or super */ null && (`${id_qt}.2`));
const id_ad_ocsp = `${id_ad}.1`;
const id_ad_caIssuers = `${id_ad}.2`;
const id_ad_timeStamping = `${id_ad}.3`;
const id_ad_caRepository = `${id_ad}.5`;
const id_ce = "2.5.29";
const id_alg_unsigned = "1.3.6.1.5.5.7.6.36";
const id_on_SmtpUTF8Mailbox = (/* unused pure expression or super */ null && (`${id_on}.9`));


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/authority_key_identifier.js




// src/extensions/authority_key_identifier.ts
const id_ce_authorityKeyIdentifier = `${id_ce}.35`;
var KeyIdentifier = class extends octet_string_OctetString {};
var AuthorityKeyIdentifier = class {
	keyIdentifier;
	authorityCertIssuer;
	authorityCertSerialNumber;
	constructor(params = {}) {
		if (params) Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: KeyIdentifier,
	context: 0,
	optional: true,
	implicit: true
})], AuthorityKeyIdentifier.prototype, "keyIdentifier", void 0);
__decorate([AsnProp({
	type: GeneralName,
	context: 1,
	optional: true,
	implicit: true,
	repeated: "sequence"
})], AuthorityKeyIdentifier.prototype, "authorityCertIssuer", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	context: 2,
	optional: true,
	implicit: true,
	converter: AsnIntegerArrayBufferConverter
})], AuthorityKeyIdentifier.prototype, "authorityCertSerialNumber", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/subject_key_identifier.js


// src/extensions/subject_key_identifier.ts
const id_ce_subjectKeyIdentifier = `${id_ce}.14`;
var SubjectKeyIdentifier = class extends KeyIdentifier {};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/issuer_and_serial_number.js



// src/issuer_and_serial_number.ts
var IssuerAndSerialNumber = class {
	issuer = new name_Name();
	serialNumber = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: name_Name })], IssuerAndSerialNumber.prototype, "issuer", void 0);
esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], IssuerAndSerialNumber.prototype, "serialNumber", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/signer_identifier.js




// src/signer_identifier.ts
let SignerIdentifier = class SignerIdentifier {
	subjectKeyIdentifier;
	issuerAndSerialNumber;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({
	type: SubjectKeyIdentifier,
	context: 0,
	implicit: true
})], SignerIdentifier.prototype, "subjectKeyIdentifier", void 0);
esm_decorate_decorate([AsnProp({ type: IssuerAndSerialNumber })], SignerIdentifier.prototype, "issuerAndSerialNumber", void 0);
SignerIdentifier = esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], SignerIdentifier);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/attribute.js


// src/attribute.ts
var Attribute = class {
	attrType = "";
	attrValues = [];
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], Attribute.prototype, "attrType", void 0);
esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Any,
	repeated: "set"
})], Attribute.prototype, "attrValues", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/signer_info.js





// src/signer_info.ts
var _SignerInfos;
var SignerInfo = class {
	version = 0;
	sid = new SignerIdentifier();
	digestAlgorithm = new DigestAlgorithmIdentifier();
	signedAttrs;
	signedAttrsRaw;
	signatureAlgorithm = new SignatureAlgorithmIdentifier();
	signature = new octet_string_OctetString();
	unsignedAttrs;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], SignerInfo.prototype, "version", void 0);
esm_decorate_decorate([AsnProp({ type: SignerIdentifier })], SignerInfo.prototype, "sid", void 0);
esm_decorate_decorate([AsnProp({ type: DigestAlgorithmIdentifier })], SignerInfo.prototype, "digestAlgorithm", void 0);
esm_decorate_decorate([AsnProp({
	type: Attribute,
	repeated: "set",
	context: 0,
	implicit: true,
	optional: true,
	raw: true
})], SignerInfo.prototype, "signedAttrs", void 0);
esm_decorate_decorate([AsnProp({ type: SignatureAlgorithmIdentifier })], SignerInfo.prototype, "signatureAlgorithm", void 0);
esm_decorate_decorate([AsnProp({ type: octet_string_OctetString })], SignerInfo.prototype, "signature", void 0);
esm_decorate_decorate([AsnProp({
	type: Attribute,
	repeated: "set",
	context: 1,
	implicit: true,
	optional: true
})], SignerInfo.prototype, "unsignedAttrs", void 0);
let SignerInfos = _SignerInfos = class SignerInfos extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _SignerInfos.prototype);
	}
};
SignerInfos = _SignerInfos = esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: SignerInfo
})], SignerInfos);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/signed_data.js







// src/signed_data.ts
var _DigestAlgorithmIdentifiers;
let DigestAlgorithmIdentifiers = _DigestAlgorithmIdentifiers = class DigestAlgorithmIdentifiers extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _DigestAlgorithmIdentifiers.prototype);
	}
};
DigestAlgorithmIdentifiers = _DigestAlgorithmIdentifiers = esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: DigestAlgorithmIdentifier
})], DigestAlgorithmIdentifiers);
var SignedData = class {
	version = 0;
	digestAlgorithms = new DigestAlgorithmIdentifiers();
	encapContentInfo = new EncapsulatedContentInfo();
	certificates;
	crls;
	signerInfos = new SignerInfos();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], SignedData.prototype, "version", void 0);
esm_decorate_decorate([AsnProp({ type: DigestAlgorithmIdentifiers })], SignedData.prototype, "digestAlgorithms", void 0);
esm_decorate_decorate([AsnProp({ type: EncapsulatedContentInfo })], SignedData.prototype, "encapContentInfo", void 0);
esm_decorate_decorate([AsnProp({
	type: CertificateSet,
	context: 0,
	implicit: true,
	optional: true
})], SignedData.prototype, "certificates", void 0);
esm_decorate_decorate([AsnProp({
	type: RevocationInfoChoices,
	context: 1,
	implicit: true,
	optional: true
})], SignedData.prototype, "crls", void 0);
esm_decorate_decorate([AsnProp({ type: SignerInfos })], SignedData.prototype, "signerInfos", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-cms/build/content_info.js


// src/content_info.ts
var ContentInfo = class {
	contentType = "";
	content = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], ContentInfo.prototype, "contentType", void 0);
esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Any,
	context: 0
})], ContentInfo.prototype, "content", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/object_identifiers.js
// src/object_identifiers.ts
const id_ecPublicKey = "1.2.840.10045.2.1";
const id_ecDH = "1.3.132.1.12";
const id_ecMQV = "1.3.132.1.13";
const id_ecdsaWithSHA1 = "1.2.840.10045.4.1";
const id_ecdsaWithSHA224 = "1.2.840.10045.4.3.1";
const id_ecdsaWithSHA256 = "1.2.840.10045.4.3.2";
const id_ecdsaWithSHA384 = "1.2.840.10045.4.3.3";
const id_ecdsaWithSHA512 = "1.2.840.10045.4.3.4";
const id_secp192r1 = "1.2.840.10045.3.1.1";
const id_sect163k1 = "1.3.132.0.1";
const id_sect163r2 = "1.3.132.0.15";
const id_secp224r1 = "1.3.132.0.33";
const id_sect233k1 = "1.3.132.0.26";
const id_sect233r1 = "1.3.132.0.27";
const id_secp256r1 = "1.2.840.10045.3.1.7";
const id_sect283k1 = "1.3.132.0.16";
const id_sect283r1 = "1.3.132.0.17";
const id_secp384r1 = "1.3.132.0.34";
const id_sect409k1 = "1.3.132.0.36";
const id_sect409r1 = "1.3.132.0.37";
const id_secp521r1 = "1.3.132.0.35";
const id_sect571k1 = "1.3.132.0.38";
const id_sect571r1 = "1.3.132.0.39";


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/algorithms.js


// src/algorithms.ts
function create(algorithm) {
	return new AlgorithmIdentifier({ algorithm });
}
const ecdsaWithSHA1 = create(id_ecdsaWithSHA1);
const ecdsaWithSHA224 = create(id_ecdsaWithSHA224);
const ecdsaWithSHA256 = create(id_ecdsaWithSHA256);
const ecdsaWithSHA384 = create(id_ecdsaWithSHA384);
const ecdsaWithSHA512 = create(id_ecdsaWithSHA512);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/rfc3279.js


// src/rfc3279.ts
let FieldID = class FieldID {
	fieldType;
	parameters;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], FieldID.prototype, "fieldType", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Any })], FieldID.prototype, "parameters", void 0);
FieldID = helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], FieldID);
var ECPoint = class extends octet_string_OctetString {};
var FieldElement = class extends (/* unused pure expression or super */ null && (OctetString)) {};
let Curve = class Curve {
	a;
	b;
	seed;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.OctetString })], Curve.prototype, "a", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.OctetString })], Curve.prototype, "b", void 0);
helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.BitString,
	optional: true
})], Curve.prototype, "seed", void 0);
Curve = helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], Curve);
let ECPVer = /* @__PURE__ */ function(ECPVer) {
	ECPVer[ECPVer["ecpVer1"] = 1] = "ecpVer1";
	return ECPVer;
}({});
let SpecifiedECDomain = class SpecifiedECDomain {
	version = 1;
	fieldID;
	curve;
	base;
	order;
	cofactor;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], SpecifiedECDomain.prototype, "version", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: FieldID })], SpecifiedECDomain.prototype, "fieldID", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: Curve })], SpecifiedECDomain.prototype, "curve", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: ECPoint })], SpecifiedECDomain.prototype, "base", void 0);
helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], SpecifiedECDomain.prototype, "order", void 0);
helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	optional: true
})], SpecifiedECDomain.prototype, "cofactor", void 0);
SpecifiedECDomain = helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], SpecifiedECDomain);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/ec_parameters.js



// src/ec_parameters.ts
let ECParameters = class ECParameters {
	namedCurve;
	implicitCurve;
	specifiedCurve;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], ECParameters.prototype, "namedCurve", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Null })], ECParameters.prototype, "implicitCurve", void 0);
helpers_esm_decorate_decorate([AsnProp({ type: SpecifiedECDomain })], ECParameters.prototype, "specifiedCurve", void 0);
ECParameters = helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], ECParameters);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-ecc/build/ec_signature_value.js


// src/ec_signature_value.ts
var ECDSASigValue = class {
	r = /* @__PURE__ */ new ArrayBuffer(0);
	s = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], ECDSASigValue.prototype, "r", void 0);
helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], ECDSASigValue.prototype, "s", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/object_identifiers.js
// src/object_identifiers.ts
const id_pkcs_1 = "1.2.840.113549.1.1";
const id_rsaEncryption = `${id_pkcs_1}.1`;
const id_RSAES_OAEP = (/* unused pure expression or super */ null && (`${id_pkcs_1}.7`));
const id_pSpecified = `${id_pkcs_1}.9`;
const id_RSASSA_PSS = `${id_pkcs_1}.10`;
const id_md2WithRSAEncryption = `${id_pkcs_1}.2`;
const id_md5WithRSAEncryption = `${id_pkcs_1}.4`;
const id_sha1WithRSAEncryption = `${id_pkcs_1}.5`;
const id_sha224WithRSAEncryption = `${id_pkcs_1}.14`;
const id_ssha224WithRSAEncryption = (/* unused pure expression or super */ null && (id_sha224WithRSAEncryption));
const id_sha256WithRSAEncryption = `${id_pkcs_1}.11`;
const id_sha384WithRSAEncryption = `${id_pkcs_1}.12`;
const id_sha512WithRSAEncryption = `${id_pkcs_1}.13`;
const id_sha512_224WithRSAEncryption = `${id_pkcs_1}.15`;
const id_sha512_256WithRSAEncryption = `${id_pkcs_1}.16`;
const id_sha1 = "1.3.14.3.2.26";
const id_sha224 = "2.16.840.1.101.3.4.2.4";
const id_sha256 = "2.16.840.1.101.3.4.2.1";
const id_sha384 = "2.16.840.1.101.3.4.2.2";
const id_sha512 = "2.16.840.1.101.3.4.2.3";
const id_sha512_224 = "2.16.840.1.101.3.4.2.5";
const id_sha512_256 = "2.16.840.1.101.3.4.2.6";
const id_md2 = "1.2.840.113549.2.2";
const id_md5 = "1.2.840.113549.2.5";
const id_mgf1 = `${id_pkcs_1}.8`;


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/algorithms.js



// src/algorithms.ts
function algorithms_create(algorithm) {
	return new AlgorithmIdentifier({
		algorithm,
		parameters: null
	});
}
const md2 = algorithms_create(id_md2);
const md4 = algorithms_create(id_md5);
const sha1 = algorithms_create(id_sha1);
const sha224 = algorithms_create(id_sha224);
const sha256 = algorithms_create(id_sha256);
const sha384 = algorithms_create(id_sha384);
const sha512 = algorithms_create(id_sha512);
const sha512_224 = algorithms_create(id_sha512_224);
const sha512_256 = algorithms_create(id_sha512_256);
const mgf1SHA1 = new AlgorithmIdentifier({
	algorithm: id_mgf1,
	parameters: convert_AsnConvert.serialize(sha1)
});
const pSpecifiedEmpty = new AlgorithmIdentifier({
	algorithm: id_pSpecified,
	parameters: convert_AsnConvert.serialize(AsnOctetStringConverter.toASN(/* @__PURE__ */ new ArrayBuffer(0)))
});
const rsaEncryption = algorithms_create(id_rsaEncryption);
const md2WithRSAEncryption = algorithms_create(id_md2WithRSAEncryption);
const md5WithRSAEncryption = algorithms_create(id_md5WithRSAEncryption);
const sha1WithRSAEncryption = algorithms_create(id_sha1WithRSAEncryption);
const sha224WithRSAEncryption = algorithms_create(id_sha224WithRSAEncryption);
const sha256WithRSAEncryption = algorithms_create(id_sha256WithRSAEncryption);
const sha384WithRSAEncryption = algorithms_create(id_sha384WithRSAEncryption);
const sha512WithRSAEncryption = algorithms_create(id_sha512WithRSAEncryption);
const sha512_224WithRSAEncryption = algorithms_create(id_sha512_224WithRSAEncryption);
const sha512_256WithRSAEncryption = algorithms_create(id_sha512_256WithRSAEncryption);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function _oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/parameters/rsassa_pss.js





// src/parameters/rsassa_pss.ts
var RsaSaPssParams = class {
	hashAlgorithm = new AlgorithmIdentifier(sha1);
	maskGenAlgorithm = new AlgorithmIdentifier({
		algorithm: id_mgf1,
		parameters: convert_AsnConvert.serialize(sha1)
	});
	saltLength = 20;
	trailerField = 1;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AlgorithmIdentifier,
	context: 0,
	defaultValue: sha1
})], RsaSaPssParams.prototype, "hashAlgorithm", void 0);
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AlgorithmIdentifier,
	context: 1,
	defaultValue: mgf1SHA1
})], RsaSaPssParams.prototype, "maskGenAlgorithm", void 0);
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	context: 2,
	defaultValue: 20
})], RsaSaPssParams.prototype, "saltLength", void 0);
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	context: 3,
	defaultValue: 1
})], RsaSaPssParams.prototype, "trailerField", void 0);
const RSASSA_PSS = new AlgorithmIdentifier({
	algorithm: id_RSASSA_PSS,
	parameters: convert_AsnConvert.serialize(new RsaSaPssParams())
});


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/rsa_public_key.js


// src/rsa_public_key.ts
var RSAPublicKey = class {
	modulus = /* @__PURE__ */ new ArrayBuffer(0);
	publicExponent = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], RSAPublicKey.prototype, "modulus", void 0);
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	converter: AsnIntegerArrayBufferConverter
})], RSAPublicKey.prototype, "publicExponent", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/extended_key_usage.js



// src/extensions/extended_key_usage.ts
var _ExtendedKeyUsage;
const id_ce_extKeyUsage = `${id_ce}.37`;
let ExtendedKeyUsage = _ExtendedKeyUsage = class ExtendedKeyUsage extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _ExtendedKeyUsage.prototype);
	}
};
ExtendedKeyUsage = _ExtendedKeyUsage = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: AsnPropTypes.ObjectIdentifier
})], ExtendedKeyUsage);
const anyExtendedKeyUsage = (/* unused pure expression or super */ null && (`${id_ce_extKeyUsage}.0`));
const id_kp_serverAuth = `${id_kp}.1`;
const id_kp_clientAuth = `${id_kp}.2`;
const id_kp_codeSigning = `${id_kp}.3`;
const id_kp_emailProtection = `${id_kp}.4`;
const id_kp_timeStamping = `${id_kp}.8`;
const id_kp_OCSPSigning = `${id_kp}.9`;


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/subject_alternative_name.js




// src/extensions/subject_alternative_name.ts
var _SubjectAlternativeName;
const id_ce_subjectAltName = `${id_ce}.17`;
let SubjectAlternativeName = _SubjectAlternativeName = class SubjectAlternativeName extends GeneralNames {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _SubjectAlternativeName.prototype);
	}
};
SubjectAlternativeName = _SubjectAlternativeName = __decorate([AsnType({ type: AsnTypeTypes.Sequence })], SubjectAlternativeName);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/certificate_policies.js



// src/extensions/certificate_policies.ts
var _CertificatePolicies;
const id_ce_certificatePolicies = `${id_ce}.32`;
const id_ce_certificatePolicies_anyPolicy = (/* unused pure expression or super */ null && (`${id_ce_certificatePolicies}.0`));
let DisplayText = class DisplayText {
	ia5String;
	visibleString;
	bmpString;
	utf8String;
	constructor(params = {}) {
		Object.assign(this, params);
	}
	toString() {
		return this.ia5String || this.visibleString || this.bmpString || this.utf8String || "";
	}
};
__decorate([AsnProp({ type: AsnPropTypes.IA5String })], DisplayText.prototype, "ia5String", void 0);
__decorate([AsnProp({ type: AsnPropTypes.VisibleString })], DisplayText.prototype, "visibleString", void 0);
__decorate([AsnProp({ type: AsnPropTypes.BmpString })], DisplayText.prototype, "bmpString", void 0);
__decorate([AsnProp({ type: AsnPropTypes.Utf8String })], DisplayText.prototype, "utf8String", void 0);
DisplayText = __decorate([AsnType({ type: AsnTypeTypes.Choice })], DisplayText);
var NoticeReference = class {
	organization = new DisplayText();
	noticeNumbers = [];
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: DisplayText })], NoticeReference.prototype, "organization", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	repeated: "sequence"
})], NoticeReference.prototype, "noticeNumbers", void 0);
var UserNotice = class {
	noticeRef;
	explicitText;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: NoticeReference,
	optional: true
})], UserNotice.prototype, "noticeRef", void 0);
__decorate([AsnProp({
	type: DisplayText,
	optional: true
})], UserNotice.prototype, "explicitText", void 0);
let Qualifier = class Qualifier {
	cPSuri;
	userNotice;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.IA5String })], Qualifier.prototype, "cPSuri", void 0);
__decorate([AsnProp({ type: UserNotice })], Qualifier.prototype, "userNotice", void 0);
Qualifier = __decorate([AsnType({ type: AsnTypeTypes.Choice })], Qualifier);
var PolicyQualifierInfo = class {
	policyQualifierId = "";
	qualifier = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], PolicyQualifierInfo.prototype, "policyQualifierId", void 0);
__decorate([AsnProp({ type: AsnPropTypes.Any })], PolicyQualifierInfo.prototype, "qualifier", void 0);
var PolicyInformation = class {
	policyIdentifier = "";
	policyQualifiers;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], PolicyInformation.prototype, "policyIdentifier", void 0);
__decorate([AsnProp({
	type: PolicyQualifierInfo,
	repeated: "sequence",
	optional: true
})], PolicyInformation.prototype, "policyQualifiers", void 0);
let CertificatePolicies = _CertificatePolicies = class CertificatePolicies extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _CertificatePolicies.prototype);
	}
};
CertificatePolicies = _CertificatePolicies = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: PolicyInformation
})], CertificatePolicies);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-schema/build/types/bit_string.js


// src/types/bit_string.ts
var bit_string_BitString = class {
	unusedBits = 0;
	value = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params, unusedBits = 0) {
		if (params) {
			if (typeof params === "number") this.fromNumber(params);
			else if (isBufferSource(params)) {
				this.unusedBits = unusedBits;
				this.value = toArrayBuffer(params);
			} else throw TypeError("Unsupported type of 'params' argument for BitString");
		}
	}
	fromASN(asn) {
		if (!(asn instanceof BitString)) throw new TypeError("Argument 'asn' is not instance of ASN.1 BitString");
		this.unusedBits = asn.valueBlock.unusedBits;
		this.value = toArrayBuffer(asn.valueBlock.valueHex);
		return this;
	}
	toASN() {
		return new BitString({
			unusedBits: this.unusedBits,
			valueHex: this.value
		});
	}
	toSchema(name) {
		return new BitString({ name });
	}
	toNumber() {
		let res = "";
		const uintArray = new Uint8Array(this.value);
		for (const octet of uintArray) res += octet.toString(2).padStart(8, "0");
		res = res.split("").reverse().join("");
		if (this.unusedBits) res = res.slice(this.unusedBits).padStart(this.unusedBits, "0");
		return parseInt(res, 2);
	}
	fromNumber(value) {
		let bits = value.toString(2);
		const octetSize = bits.length + 7 >> 3;
		this.unusedBits = (octetSize << 3) - bits.length;
		const octets = new Uint8Array(octetSize);
		bits = bits.padStart(octetSize << 3, "0").split("").reverse().join("");
		let index = 0;
		while (index < octetSize) {
			octets[index] = parseInt(bits.slice(index << 3, (index << 3) + 8), 2);
			index++;
		}
		this.value = octets.buffer;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/crl_distribution_points.js





// src/extensions/crl_distribution_points.ts
var _CRLDistributionPoints;
const id_ce_cRLDistributionPoints = `${id_ce}.31`;
let ReasonFlags = /* @__PURE__ */ function(ReasonFlags) {
	ReasonFlags[ReasonFlags["unused"] = 1] = "unused";
	ReasonFlags[ReasonFlags["keyCompromise"] = 2] = "keyCompromise";
	ReasonFlags[ReasonFlags["cACompromise"] = 4] = "cACompromise";
	ReasonFlags[ReasonFlags["affiliationChanged"] = 8] = "affiliationChanged";
	ReasonFlags[ReasonFlags["superseded"] = 16] = "superseded";
	ReasonFlags[ReasonFlags["cessationOfOperation"] = 32] = "cessationOfOperation";
	ReasonFlags[ReasonFlags["certificateHold"] = 64] = "certificateHold";
	ReasonFlags[ReasonFlags["privilegeWithdrawn"] = 128] = "privilegeWithdrawn";
	ReasonFlags[ReasonFlags["aACompromise"] = 256] = "aACompromise";
	return ReasonFlags;
}({});
var Reason = class extends bit_string_BitString {
	toJSON() {
		const res = [];
		const flags = this.toNumber();
		if (flags & 256) res.push("aACompromise");
		if (flags & 8) res.push("affiliationChanged");
		if (flags & 4) res.push("cACompromise");
		if (flags & 64) res.push("certificateHold");
		if (flags & 32) res.push("cessationOfOperation");
		if (flags & 2) res.push("keyCompromise");
		if (flags & 128) res.push("privilegeWithdrawn");
		if (flags & 16) res.push("superseded");
		if (flags & 1) res.push("unused");
		return res;
	}
	toString() {
		return `[${this.toJSON().join(", ")}]`;
	}
};
let DistributionPointName = class DistributionPointName {
	fullName;
	nameRelativeToCRLIssuer;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: GeneralName,
	context: 0,
	repeated: "sequence",
	implicit: true
})], DistributionPointName.prototype, "fullName", void 0);
__decorate([AsnProp({
	type: RelativeDistinguishedName,
	context: 1,
	implicit: true
})], DistributionPointName.prototype, "nameRelativeToCRLIssuer", void 0);
DistributionPointName = __decorate([AsnType({ type: AsnTypeTypes.Choice })], DistributionPointName);
var DistributionPoint = class {
	distributionPoint;
	reasons;
	cRLIssuer;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: DistributionPointName,
	context: 0,
	optional: true
})], DistributionPoint.prototype, "distributionPoint", void 0);
__decorate([AsnProp({
	type: Reason,
	context: 1,
	optional: true,
	implicit: true
})], DistributionPoint.prototype, "reasons", void 0);
__decorate([AsnProp({
	type: GeneralName,
	context: 2,
	optional: true,
	repeated: "sequence",
	implicit: true
})], DistributionPoint.prototype, "cRLIssuer", void 0);
let CRLDistributionPoints = _CRLDistributionPoints = class CRLDistributionPoints extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _CRLDistributionPoints.prototype);
	}
};
CRLDistributionPoints = _CRLDistributionPoints = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: DistributionPoint
})], CRLDistributionPoints);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/authority_information_access.js




// src/extensions/authority_information_access.ts
var _AuthorityInfoAccessSyntax;
const id_pe_authorityInfoAccess = `${id_pe}.1`;
var AccessDescription = class {
	accessMethod = "";
	accessLocation = new GeneralName();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], AccessDescription.prototype, "accessMethod", void 0);
__decorate([AsnProp({ type: GeneralName })], AccessDescription.prototype, "accessLocation", void 0);
let AuthorityInfoAccessSyntax = _AuthorityInfoAccessSyntax = class AuthorityInfoAccessSyntax extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _AuthorityInfoAccessSyntax.prototype);
	}
};
AuthorityInfoAccessSyntax = _AuthorityInfoAccessSyntax = __decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: AccessDescription
})], AuthorityInfoAccessSyntax);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/issuer_alternative_name.js




// src/extensions/issuer_alternative_name.ts
var _IssueAlternativeName;
const id_ce_issuerAltName = `${id_ce}.18`;
let IssueAlternativeName = _IssueAlternativeName = class IssueAlternativeName extends GeneralNames {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _IssueAlternativeName.prototype);
	}
};
IssueAlternativeName = _IssueAlternativeName = __decorate([AsnType({ type: AsnTypeTypes.Sequence })], IssueAlternativeName);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/basic_constraints.js



// src/extensions/basic_constraints.ts
const id_ce_basicConstraints = `${id_ce}.19`;
var BasicConstraints = class {
	cA = false;
	pathLenConstraint;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
__decorate([AsnProp({
	type: AsnPropTypes.Boolean,
	defaultValue: false
})], BasicConstraints.prototype, "cA", void 0);
__decorate([AsnProp({
	type: AsnPropTypes.Integer,
	optional: true
})], BasicConstraints.prototype, "pathLenConstraint", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/key_usage.js


// src/extensions/key_usage.ts
const id_ce_keyUsage = `${id_ce}.15`;
let KeyUsageFlags = /* @__PURE__ */ function(KeyUsageFlags) {
	KeyUsageFlags[KeyUsageFlags["digitalSignature"] = 1] = "digitalSignature";
	KeyUsageFlags[KeyUsageFlags["nonRepudiation"] = 2] = "nonRepudiation";
	KeyUsageFlags[KeyUsageFlags["keyEncipherment"] = 4] = "keyEncipherment";
	KeyUsageFlags[KeyUsageFlags["dataEncipherment"] = 8] = "dataEncipherment";
	KeyUsageFlags[KeyUsageFlags["keyAgreement"] = 16] = "keyAgreement";
	KeyUsageFlags[KeyUsageFlags["keyCertSign"] = 32] = "keyCertSign";
	KeyUsageFlags[KeyUsageFlags["cRLSign"] = 64] = "cRLSign";
	KeyUsageFlags[KeyUsageFlags["encipherOnly"] = 128] = "encipherOnly";
	KeyUsageFlags[KeyUsageFlags["decipherOnly"] = 256] = "decipherOnly";
	return KeyUsageFlags;
}({});
var KeyUsage = class extends bit_string_BitString {
	toJSON() {
		const flag = this.toNumber();
		const res = [];
		if (flag & 64) res.push("crlSign");
		if (flag & 8) res.push("dataEncipherment");
		if (flag & 256) res.push("decipherOnly");
		if (flag & 1) res.push("digitalSignature");
		if (flag & 128) res.push("encipherOnly");
		if (flag & 16) res.push("keyAgreement");
		if (flag & 32) res.push("keyCertSign");
		if (flag & 4) res.push("keyEncipherment");
		if (flag & 2) res.push("nonRepudiation");
		return res;
	}
	toString() {
		return `[${this.toJSON().join(", ")}]`;
	}
};


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/types.js
// src/types.ts
let Version = /* @__PURE__ */ function(Version) {
	Version[Version["v1"] = 0] = "v1";
	Version[Version["v2"] = 1] = "v2";
	Version[Version["v3"] = 2] = "v3";
	return Version;
}({});


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/crl_reason.js



// src/extensions/crl_reason.ts
const id_ce_cRLReasons = `${id_ce}.21`;
let CRLReasons = /* @__PURE__ */ function(CRLReasons) {
	CRLReasons[CRLReasons["unspecified"] = 0] = "unspecified";
	CRLReasons[CRLReasons["keyCompromise"] = 1] = "keyCompromise";
	CRLReasons[CRLReasons["cACompromise"] = 2] = "cACompromise";
	CRLReasons[CRLReasons["affiliationChanged"] = 3] = "affiliationChanged";
	CRLReasons[CRLReasons["superseded"] = 4] = "superseded";
	CRLReasons[CRLReasons["cessationOfOperation"] = 5] = "cessationOfOperation";
	CRLReasons[CRLReasons["certificateHold"] = 6] = "certificateHold";
	CRLReasons[CRLReasons["removeFromCRL"] = 8] = "removeFromCRL";
	CRLReasons[CRLReasons["privilegeWithdrawn"] = 9] = "privilegeWithdrawn";
	CRLReasons[CRLReasons["aACompromise"] = 10] = "aACompromise";
	return CRLReasons;
}({});
let CRLReason = class CRLReason {
	reason = 0;
	constructor(reason = 0) {
		this.reason = reason;
	}
	toJSON() {
		return CRLReasons[this.reason];
	}
	toString() {
		return this.toJSON();
	}
};
__decorate([AsnProp({ type: AsnPropTypes.Enumerated })], CRLReason.prototype, "reason", void 0);
CRLReason = __decorate([AsnType({ type: AsnTypeTypes.Choice })], CRLReason);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/invalidity_date.js



// src/extensions/invalidity_date.ts
const id_ce_invalidityDate = `${id_ce}.24`;
let InvalidityDate = class InvalidityDate {
	value = /* @__PURE__ */ new Date();
	constructor(value) {
		if (value) this.value = value;
	}
};
__decorate([AsnProp({ type: AsnPropTypes.GeneralizedTime })], InvalidityDate.prototype, "value", void 0);
InvalidityDate = __decorate([AsnType({ type: AsnTypeTypes.Choice })], InvalidityDate);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-x509-post-quantum/build/object_identifiers.js
// src/object_identifiers.ts
const id_sigAlgs = "2.16.840.1.101.3.4.3";
const id_ml_dsa_44 = `${id_sigAlgs}.17`;
const id_ml_dsa_65 = `${id_sigAlgs}.18`;
const id_ml_dsa_87 = `${id_sigAlgs}.19`;
const id_slh_dsa_sha2_128s = `${id_sigAlgs}.20`;
const id_slh_dsa_sha2_128f = `${id_sigAlgs}.21`;
const id_slh_dsa_sha2_192s = `${id_sigAlgs}.22`;
const id_slh_dsa_sha2_192f = `${id_sigAlgs}.23`;
const id_slh_dsa_sha2_256s = `${id_sigAlgs}.24`;
const id_slh_dsa_sha2_256f = `${id_sigAlgs}.25`;
const id_slh_dsa_shake_128s = `${id_sigAlgs}.26`;
const id_slh_dsa_shake_128f = `${id_sigAlgs}.27`;
const id_slh_dsa_shake_192s = `${id_sigAlgs}.28`;
const id_slh_dsa_shake_192f = `${id_sigAlgs}.29`;
const id_slh_dsa_shake_256s = `${id_sigAlgs}.30`;
const id_slh_dsa_shake_256f = `${id_sigAlgs}.31`;


// EXTERNAL MODULE: ./node_modules/tsyringe/dist/cjs/index.js
var cjs = __webpack_require__(25279);
;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-csr/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-csr/build/attributes.js



// src/attributes.ts
var _Attributes;
let Attributes = _Attributes = class Attributes extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _Attributes.prototype);
	}
};
Attributes = _Attributes = _virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: attribute_Attribute
})], Attributes);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-csr/build/certification_request_info.js




// src/certification_request_info.ts
var certification_request_info_CertificationRequestInfo = class {
	version = 0;
	subject = new name_Name();
	subjectPKInfo = new subject_public_key_info_SubjectPublicKeyInfo();
	attributes = new Attributes();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], certification_request_info_CertificationRequestInfo.prototype, "version", void 0);
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: name_Name })], certification_request_info_CertificationRequestInfo.prototype, "subject", void 0);
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: subject_public_key_info_SubjectPublicKeyInfo })], certification_request_info_CertificationRequestInfo.prototype, "subjectPKInfo", void 0);
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: Attributes,
	implicit: true,
	context: 0,
	optional: true
})], certification_request_info_CertificationRequestInfo.prototype, "attributes", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-csr/build/certification_request.js




// src/certification_request.ts
var certification_request_CertificationRequest = class {
	certificationRequestInfo = new certification_request_info_CertificationRequestInfo();
	certificationRequestInfoRaw;
	signatureAlgorithm = new AlgorithmIdentifier();
	signature = /* @__PURE__ */ new ArrayBuffer(0);
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: certification_request_info_CertificationRequestInfo,
	raw: true
})], certification_request_CertificationRequest.prototype, "certificationRequestInfo", void 0);
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], certification_request_CertificationRequest.prototype, "signatureAlgorithm", void 0);
_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.BitString })], certification_request_CertificationRequest.prototype, "signature", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-rsa/build/parameters/rsassa_pkcs1_v1_5.js



// src/parameters/rsassa_pkcs1_v1_5.ts
var DigestInfo = class {
	digestAlgorithm = new AlgorithmIdentifier();
	digest = new octet_string_OctetString();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], DigestInfo.prototype, "digestAlgorithm", void 0);
_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: octet_string_OctetString })], DigestInfo.prototype, "digest", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pfx/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pfx/build/mac_data.js



// src/mac_data.ts
var MacData = class {
	mac = new DigestInfo();
	macSalt = new octet_string_OctetString();
	iterations = 1;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: DigestInfo })], MacData.prototype, "mac", void 0);
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: octet_string_OctetString })], MacData.prototype, "macSalt", void 0);
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: AsnPropTypes.Integer,
	defaultValue: 1
})], MacData.prototype, "iterations", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pfx/build/pfx.js




// src/pfx.ts
var PFX = class {
	version = 3;
	authSafe = new ContentInfo();
	macData;
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], PFX.prototype, "version", void 0);
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: ContentInfo })], PFX.prototype, "authSafe", void 0);
build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({
	type: MacData,
	optional: true
})], PFX.prototype, "macData", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pkcs8/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function asn1_pkcs8_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pkcs8/build/encrypted_private_key_info.js



// src/encrypted_private_key_info.ts
var EncryptedData = class extends octet_string_OctetString {};
var encrypted_private_key_info_EncryptedPrivateKeyInfo = class {
	encryptionAlgorithm = new AlgorithmIdentifier();
	encryptedData = new EncryptedData();
	constructor(params = {}) {
		Object.assign(this, params);
	}
};
asn1_pkcs8_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AlgorithmIdentifier })], encrypted_private_key_info_EncryptedPrivateKeyInfo.prototype, "encryptionAlgorithm", void 0);
asn1_pkcs8_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: EncryptedData })], encrypted_private_key_info_EncryptedPrivateKeyInfo.prototype, "encryptedData", void 0);


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pkcs9/build/_virtual/_@oxc-project_runtime@0.164.0/helpers/esm/decorate.js
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}


;// CONCATENATED MODULE: ./node_modules/@peculiar/asn1-pkcs9/build/index.js







// src/index.ts
var _ExtensionRequest, _ExtendedCertificateAttributes, _SMIMECapabilities;
const id_pkcs9 = "1.2.840.113549.1.9";
const id_pkcs9_mo = (/* unused pure expression or super */ null && (`${id_pkcs9}.0`));
const id_pkcs9_oc = (/* unused pure expression or super */ null && (`${id_pkcs9}.24`));
const id_pkcs9_at = (/* unused pure expression or super */ null && (`${id_pkcs9}.25`));
const id_pkcs9_sx = (/* unused pure expression or super */ null && (`${id_pkcs9}.26`));
const id_pkcs9_mr = (/* unused pure expression or super */ null && (`${id_pkcs9}.27`));
const id_pkcs9_oc_pkcsEntity = (/* unused pure expression or super */ null && (`${id_pkcs9_oc}.1`));
const id_pkcs9_oc_naturalPerson = (/* unused pure expression or super */ null && (`${id_pkcs9_oc}.2`));
const id_pkcs9_at_emailAddress = (/* unused pure expression or super */ null && (`${id_pkcs9}.1`));
const id_pkcs9_at_unstructuredName = (/* unused pure expression or super */ null && (`${id_pkcs9}.2`));
const id_pkcs9_at_contentType = (/* unused pure expression or super */ null && (`${id_pkcs9}.3`));
const id_pkcs9_at_messageDigest = (/* unused pure expression or super */ null && (`${id_pkcs9}.4`));
const id_pkcs9_at_signingTime = (/* unused pure expression or super */ null && (`${id_pkcs9}.5`));
const id_pkcs9_at_counterSignature = (/* unused pure expression or super */ null && (`${id_pkcs9}.6`));
const id_pkcs9_at_challengePassword = `${id_pkcs9}.7`;
const id_pkcs9_at_unstructuredAddress = (/* unused pure expression or super */ null && (`${id_pkcs9}.8`));
const id_pkcs9_at_extendedCertificateAttributes = (/* unused pure expression or super */ null && (`${id_pkcs9}.9`));
const id_pkcs9_at_signingDescription = (/* unused pure expression or super */ null && (`${id_pkcs9}.13`));
const build_id_pkcs9_at_extensionRequest = `${id_pkcs9}.14`;
const id_pkcs9_at_smimeCapabilities = (/* unused pure expression or super */ null && (`${id_pkcs9}.15`));
const id_pkcs9_at_friendlyName = (/* unused pure expression or super */ null && (`${id_pkcs9}.20`));
const id_pkcs9_at_localKeyId = (/* unused pure expression or super */ null && (`${id_pkcs9}.21`));
const id_pkcs9_at_userPKCS12 = "2.16.840.1.113730.3.1.216";
const id_pkcs9_at_pkcs15Token = (/* unused pure expression or super */ null && (`${id_pkcs9_at}.1`));
const id_pkcs9_at_encryptedPrivateKeyInfo = (/* unused pure expression or super */ null && (`${id_pkcs9_at}.2`));
const id_pkcs9_at_randomNonce = (/* unused pure expression or super */ null && (`${id_pkcs9_at}.3`));
const id_pkcs9_at_sequenceNumber = (/* unused pure expression or super */ null && (`${id_pkcs9_at}.4`));
const id_pkcs9_at_pkcs7PDU = (/* unused pure expression or super */ null && (`${id_pkcs9_at}.5`));
const id_ietf_at = "1.3.6.1.5.5.7.9";
const id_pkcs9_at_dateOfBirth = (/* unused pure expression or super */ null && (`${id_ietf_at}.1`));
const id_pkcs9_at_placeOfBirth = (/* unused pure expression or super */ null && (`${id_ietf_at}.2`));
const id_pkcs9_at_gender = (/* unused pure expression or super */ null && (`${id_ietf_at}.3`));
const id_pkcs9_at_countryOfCitizenship = (/* unused pure expression or super */ null && (`${id_ietf_at}.4`));
const id_pkcs9_at_countryOfResidence = (/* unused pure expression or super */ null && (`${id_ietf_at}.5`));
const id_pkcs9_sx_pkcs9String = (/* unused pure expression or super */ null && (`${id_pkcs9_sx}.1`));
const id_pkcs9_sx_signingTime = (/* unused pure expression or super */ null && (`${id_pkcs9_sx}.2`));
const id_pkcs9_mr_caseIgnoreMatch = (/* unused pure expression or super */ null && (`${id_pkcs9_mr}.1`));
const id_pkcs9_mr_signingTimeMatch = (/* unused pure expression or super */ null && (`${id_pkcs9_mr}.2`));
const id_smime = (/* unused pure expression or super */ null && (`${id_pkcs9}.16`));
const id_certTypes = (/* unused pure expression or super */ null && (`${id_pkcs9}.22`));
const crlTypes = (/* unused pure expression or super */ null && (`${id_pkcs9}.23`));
const id_at_pseudonym = (/* unused pure expression or super */ null && (`${attr.id_at}.65`));
let PKCS9String = class PKCS9String extends DirectoryString {
	ia5String;
	constructor(params = {}) {
		super(params);
	}
	toString() {
		({}).toString();
		return this.ia5String || super.toString();
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.IA5String })], PKCS9String.prototype, "ia5String", void 0);
PKCS9String = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], PKCS9String);
let Pkcs7PDU = class Pkcs7PDU extends ContentInfo {};
Pkcs7PDU = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], Pkcs7PDU);
let UserPKCS12 = class UserPKCS12 extends PFX {};
UserPKCS12 = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], UserPKCS12);
let EncryptedPrivateKeyInfo = class EncryptedPrivateKeyInfo extends encrypted_private_key_info_EncryptedPrivateKeyInfo {};
EncryptedPrivateKeyInfo = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], EncryptedPrivateKeyInfo);
let EmailAddress = class EmailAddress {
	value;
	constructor(value = "") {
		this.value = value;
	}
	toString() {
		return this.value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.IA5String })], EmailAddress.prototype, "value", void 0);
EmailAddress = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], EmailAddress);
let UnstructuredName = class UnstructuredName extends PKCS9String {};
UnstructuredName = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], UnstructuredName);
let UnstructuredAddress = class UnstructuredAddress extends DirectoryString {};
UnstructuredAddress = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], UnstructuredAddress);
let DateOfBirth = class DateOfBirth {
	value;
	constructor(value = /* @__PURE__ */ new Date()) {
		this.value = value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.GeneralizedTime })], DateOfBirth.prototype, "value", void 0);
DateOfBirth = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], DateOfBirth);
let PlaceOfBirth = class PlaceOfBirth extends DirectoryString {};
PlaceOfBirth = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], PlaceOfBirth);
let Gender = class Gender {
	value;
	constructor(value = "M") {
		this.value = value;
	}
	toString() {
		return this.value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.PrintableString })], Gender.prototype, "value", void 0);
Gender = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], Gender);
let CountryOfCitizenship = class CountryOfCitizenship {
	value;
	constructor(value = "") {
		this.value = value;
	}
	toString() {
		return this.value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.PrintableString })], CountryOfCitizenship.prototype, "value", void 0);
CountryOfCitizenship = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], CountryOfCitizenship);
let CountryOfResidence = class CountryOfResidence extends CountryOfCitizenship {};
CountryOfResidence = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], CountryOfResidence);
let Pseudonym = class Pseudonym extends DirectoryString {};
Pseudonym = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], Pseudonym);
let ContentType = class ContentType {
	value;
	constructor(value = "") {
		this.value = value;
	}
	toString() {
		return this.value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.ObjectIdentifier })], ContentType.prototype, "value", void 0);
ContentType = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], ContentType);
var MessageDigest = class extends (/* unused pure expression or super */ null && (OctetString)) {};
let SigningTime = class SigningTime extends time_Time {};
SigningTime = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], SigningTime);
var RandomNonce = class extends (/* unused pure expression or super */ null && (OctetString)) {};
let SequenceNumber = class SequenceNumber {
	value;
	constructor(value = 0) {
		this.value = value;
	}
	toString() {
		return this.value.toString();
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.Integer })], SequenceNumber.prototype, "value", void 0);
SequenceNumber = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], SequenceNumber);
let CounterSignature = class CounterSignature extends SignerInfo {};
CounterSignature = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], CounterSignature);
let ChallengePassword = class ChallengePassword extends DirectoryString {};
ChallengePassword = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], ChallengePassword);
let ExtensionRequest = _ExtensionRequest = class ExtensionRequest extends extension_Extensions {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _ExtensionRequest.prototype);
	}
};
ExtensionRequest = _ExtensionRequest = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], ExtensionRequest);
let ExtendedCertificateAttributes = _ExtendedCertificateAttributes = class ExtendedCertificateAttributes extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _ExtendedCertificateAttributes.prototype);
	}
};
ExtendedCertificateAttributes = _ExtendedCertificateAttributes = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Set,
	itemType: Attribute
})], ExtendedCertificateAttributes);
let FriendlyName = class FriendlyName {
	value;
	constructor(value = "") {
		this.value = value;
	}
	toString() {
		return this.value;
	}
};
asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnProp({ type: AsnPropTypes.BmpString })], FriendlyName.prototype, "value", void 0);
FriendlyName = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Choice })], FriendlyName);
var LocalKeyId = class extends (/* unused pure expression or super */ null && (OctetString)) {};
var SigningDescription = class extends DirectoryString {};
let SMIMECapability = class SMIMECapability extends AlgorithmIdentifier {};
SMIMECapability = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({ type: AsnTypeTypes.Sequence })], SMIMECapability);
let SMIMECapabilities = _SMIMECapabilities = class SMIMECapabilities extends AsnArray {
	constructor(items) {
		super(items);
		Object.setPrototypeOf(this, _SMIMECapabilities.prototype);
	}
};
SMIMECapabilities = _SMIMECapabilities = asn1_pkcs9_build_virtual_oxc_project_runtime_0_164_0_helpers_esm_decorate_decorate([AsnType({
	type: AsnTypeTypes.Sequence,
	itemType: SMIMECapability
})], SMIMECapabilities);


;// CONCATENATED MODULE: ./node_modules/@peculiar/x509/build/index.js
/*!
 * MIT License
 * 
 * Copyright (c) Peculiar Ventures. All rights reserved.
 * 
 * Permission is hereby granted, free of charge, to any person obtaining a copy
 * of this software and associated documentation files (the "Software"), to deal
 * in the Software without restriction, including without limitation the rights
 * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
 * copies of the Software, and to permit persons to whom the Software is
 * furnished to do so, subject to the following conditions:
 * 
 * The above copyright notice and this permission notice shall be included in all
 * copies or substantial portions of the Software.
 * 
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
 * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
 * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
 * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
 * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
 * SOFTWARE.
 * 
 */















// src/provider.ts
let _Symbol$toStringTag;
var CryptoProvider = class CryptoProvider {
	static {
		_Symbol$toStringTag = Symbol.toStringTag;
	}
	static {
		this.DEFAULT = "default";
	}
	static isCryptoKeyPair(data) {
		return data && data.privateKey && data.publicKey;
	}
	static isCryptoKey(data) {
		return data && data.usages && data.type && data.algorithm && data.extractable !== void 0;
	}
	constructor() {
		this.items = /* @__PURE__ */ new Map();
		this[_Symbol$toStringTag] = "CryptoProvider";
		if (typeof self !== "undefined" && typeof crypto !== "undefined") this.set(CryptoProvider.DEFAULT, crypto);
		else if (typeof global !== "undefined" && global.crypto && global.crypto.subtle) this.set(CryptoProvider.DEFAULT, global.crypto);
	}
	clear() {
		this.items.clear();
	}
	delete(key) {
		return this.items.delete(key);
	}
	forEach(callbackfn, thisArg) {
		return this.items.forEach(callbackfn, thisArg);
	}
	has(key) {
		return this.items.has(key);
	}
	get size() {
		return this.items.size;
	}
	entries() {
		return this.items.entries();
	}
	keys() {
		return this.items.keys();
	}
	values() {
		return this.items.values();
	}
	[Symbol.iterator]() {
		return this.items[Symbol.iterator]();
	}
	get(key = CryptoProvider.DEFAULT) {
		const crypto = this.items.get(key.toLowerCase());
		if (!crypto) throw new Error(`Cannot get Crypto by name '${key}'`);
		return crypto;
	}
	set(key, value) {
		if (typeof key === "string") {
			if (!value) throw new TypeError("Argument 'value' is required");
			this.items.set(key.toLowerCase(), value);
		} else this.items.set(CryptoProvider.DEFAULT, key);
		return this;
	}
};
const cryptoProvider = new CryptoProvider();
// src/utils.ts
const hexOptions = {
	allowPrefix: false,
	allowOddLength: true,
	separators: [
		" ",
		"	",
		"\n",
		"\r"
	]
};
const NON_ASCII_REGEX = /[\u0080-\uffff]/;
function isASCII(text) {
	return !NON_ASCII_REGEX.test(text);
}
function assertASCII(text, type) {
	if (!isASCII(text)) throw new Error(`Cannot encode '${text}' as ${type}. Value contains non-ASCII characters`);
}
function getElementLength(data) {
	let offset = 1;
	if ((data[0] & 31) === 31) while (data[offset++] & 128);
	const first = data[offset++];
	if (first === 128) return;
	if (first < 128) return offset + first;
	let length = 0;
	for (let i = 0; i < (first & 127); i++) length = length * 256 + data[offset++];
	return offset + length;
}
function assertSingleAsnElement(data) {
	const bytes = toUint8Array(data);
	const length = getElementLength(bytes);
	if (length !== void 0 && length !== bytes.byteLength) throw new Error(`Unexpected data after the ASN.1 structure: ${bytes.byteLength - length} trailing bytes`);
}
const selfProducedParseOptions = { berOptions: {
	maxDepth: 1e400,
	maxNodes: 1e400,
	maxContentLength: 1e400
} };
function toPositiveIntegerOctets(input) {
	let firstNonZero = 0;
	while (firstNonZero < input.length - 1 && input[firstNonZero] === 0) firstNonZero++;
	let serialNumber = input.slice(firstNonZero);
	if (!serialNumber.length) serialNumber = new Uint8Array([0]);
	if (serialNumber[0] > 127) {
		const newSerialNumber = new Uint8Array(serialNumber.length + 1);
		newSerialNumber[0] = 0;
		newSerialNumber.set(serialNumber, 1);
		serialNumber = newSerialNumber;
	}
	return serialNumber.buffer;
}
function normalizeCertificateSerialNumber(input) {
	return toPositiveIntegerOctets(toUint8Array(decode(input || "", hexOptions)));
}
function generateCertificateSerialNumber(input, crypto = cryptoProvider.get()) {
	const inputView = toUint8Array(decode(input || "", hexOptions));
	return toPositiveIntegerOctets(inputView.length && inputView.some((o) => o > 0) ? inputView : crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(16)));
}
function getCertificateSerialNumber(raw) {
	let serialNumber = toUint8Array(raw);
	if (serialNumber.length > 1 && serialNumber[0] === 0 && serialNumber[1] > 127) serialNumber = serialNumber.slice(1);
	return encode(serialNumber);
}
// src/algorithm.ts
const diAlgorithm = "crypto.algorithm";
var AlgorithmProvider = class {
	getAlgorithms() {
		return cjs.container.resolveAll(diAlgorithm);
	}
	toAsnAlgorithm(alg) {
		const algCopy = { ...alg };
		if (algCopy.hash && typeof algCopy.hash === "string") algCopy.hash = { name: algCopy.hash };
		for (const algorithm of this.getAlgorithms()) {
			const res = algorithm.toAsnAlgorithm(algCopy);
			if (res) return res;
		}
		if (/^[0-9.]+$/.test(alg.name)) {
			const res = new AlgorithmIdentifier({ algorithm: alg.name });
			if ("parameters" in alg) res.parameters = alg.parameters;
			return res;
		}
		throw new Error("Cannot convert WebCrypto algorithm to ASN.1 algorithm");
	}
	toWebAlgorithm(alg) {
		for (const algorithm of this.getAlgorithms()) {
			const res = algorithm.toWebAlgorithm(alg);
			if (res) return res;
		}
		return {
			name: alg.algorithm,
			parameters: alg.parameters
		};
	}
};
const diAlgorithmProvider = "crypto.algorithmProvider";
cjs.container.registerSingleton(diAlgorithmProvider, AlgorithmProvider);
// \0@oxc-project+runtime@0.164.0/helpers/esm/decorate.js
function build_decorate(decorators, target, key, desc) {
	var c = arguments.length, r = c < 3 ? target : desc === null ? desc = Object.getOwnPropertyDescriptor(target, key) : desc, d;
	if (typeof Reflect === "object" && typeof Reflect.decorate === "function") r = Reflect.decorate(decorators, target, key, desc);
	else for (var i = decorators.length - 1; i >= 0; i--) if (d = decorators[i]) r = (c < 3 ? d(r) : c > 3 ? d(target, key, r) : d(target, key)) || r;
	return c > 3 && r && Object.defineProperty(target, key, r), r;
}
// src/ec_algorithm.ts
var _EcAlgorithm;
const idVersionOne = "1.3.36.3.3.2.8.1.1";
const idBrainpoolP160r1 = `${idVersionOne}.1`;
const idBrainpoolP160t1 = `${idVersionOne}.2`;
const idBrainpoolP192r1 = `${idVersionOne}.3`;
const idBrainpoolP192t1 = `${idVersionOne}.4`;
const idBrainpoolP224r1 = `${idVersionOne}.5`;
const idBrainpoolP224t1 = `${idVersionOne}.6`;
const idBrainpoolP256r1 = `${idVersionOne}.7`;
const idBrainpoolP256t1 = `${idVersionOne}.8`;
const idBrainpoolP320r1 = `${idVersionOne}.9`;
const idBrainpoolP320t1 = `${idVersionOne}.10`;
const idBrainpoolP384r1 = `${idVersionOne}.11`;
const idBrainpoolP384t1 = `${idVersionOne}.12`;
const idBrainpoolP512r1 = `${idVersionOne}.13`;
const idBrainpoolP512t1 = `${idVersionOne}.14`;
const brainpoolP160r1 = "brainpoolP160r1";
const brainpoolP160t1 = "brainpoolP160t1";
const brainpoolP192r1 = "brainpoolP192r1";
const brainpoolP192t1 = "brainpoolP192t1";
const brainpoolP224r1 = "brainpoolP224r1";
const brainpoolP224t1 = "brainpoolP224t1";
const brainpoolP256r1 = "brainpoolP256r1";
const brainpoolP256t1 = "brainpoolP256t1";
const brainpoolP320r1 = "brainpoolP320r1";
const brainpoolP320t1 = "brainpoolP320t1";
const brainpoolP384r1 = "brainpoolP384r1";
const brainpoolP384t1 = "brainpoolP384t1";
const brainpoolP512r1 = "brainpoolP512r1";
const brainpoolP512t1 = "brainpoolP512t1";
const ECDSA = "ECDSA";
let EcAlgorithm = class EcAlgorithm {
	static {
		_EcAlgorithm = this;
	}
	static {
		this.SECP256K1 = "1.3.132.0.10";
	}
	toAsnAlgorithm(alg) {
		switch (alg.name.toLowerCase()) {
			case ECDSA.toLowerCase(): if ("hash" in alg) switch ((typeof alg.hash === "string" ? alg.hash : alg.hash.name).toLowerCase()) {
				case "sha-1": return ecdsaWithSHA1;
				case "sha-256": return ecdsaWithSHA256;
				case "sha-384": return ecdsaWithSHA384;
				case "sha-512": return ecdsaWithSHA512;
			}
			else if ("namedCurve" in alg) {
				let parameters = "";
				switch (alg.namedCurve) {
					case "P-256":
						parameters = id_secp256r1;
						break;
					case "K-256":
						parameters = _EcAlgorithm.SECP256K1;
						break;
					case "P-384":
						parameters = id_secp384r1;
						break;
					case "P-521":
						parameters = id_secp521r1;
						break;
					case brainpoolP160r1:
						parameters = idBrainpoolP160r1;
						break;
					case brainpoolP160t1:
						parameters = idBrainpoolP160t1;
						break;
					case brainpoolP192r1:
						parameters = idBrainpoolP192r1;
						break;
					case brainpoolP192t1:
						parameters = idBrainpoolP192t1;
						break;
					case brainpoolP224r1:
						parameters = idBrainpoolP224r1;
						break;
					case brainpoolP224t1:
						parameters = idBrainpoolP224t1;
						break;
					case brainpoolP256r1:
						parameters = idBrainpoolP256r1;
						break;
					case brainpoolP256t1:
						parameters = idBrainpoolP256t1;
						break;
					case brainpoolP320r1:
						parameters = idBrainpoolP320r1;
						break;
					case brainpoolP320t1:
						parameters = idBrainpoolP320t1;
						break;
					case brainpoolP384r1:
						parameters = idBrainpoolP384r1;
						break;
					case brainpoolP384t1:
						parameters = idBrainpoolP384t1;
						break;
					case brainpoolP512r1:
						parameters = idBrainpoolP512r1;
						break;
					case brainpoolP512t1: parameters = idBrainpoolP512t1;
				}
				if (parameters) return new AlgorithmIdentifier({
					algorithm: id_ecPublicKey,
					parameters: convert_AsnConvert.serialize(new ECParameters({ namedCurve: parameters }))
				});
			}
		}
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case id_ecdsaWithSHA1: return {
				name: ECDSA,
				hash: { name: "SHA-1" }
			};
			case id_ecdsaWithSHA256: return {
				name: ECDSA,
				hash: { name: "SHA-256" }
			};
			case id_ecdsaWithSHA384: return {
				name: ECDSA,
				hash: { name: "SHA-384" }
			};
			case id_ecdsaWithSHA512: return {
				name: ECDSA,
				hash: { name: "SHA-512" }
			};
			case id_ecPublicKey:
				if (!alg.parameters) throw new TypeError("Cannot get required parameters from EC algorithm");
				switch (convert_AsnConvert.parse(alg.parameters, ECParameters).namedCurve) {
					case id_secp256r1: return {
						name: ECDSA,
						namedCurve: "P-256"
					};
					case _EcAlgorithm.SECP256K1: return {
						name: ECDSA,
						namedCurve: "K-256"
					};
					case id_secp384r1: return {
						name: ECDSA,
						namedCurve: "P-384"
					};
					case id_secp521r1: return {
						name: ECDSA,
						namedCurve: "P-521"
					};
					case idBrainpoolP160r1: return {
						name: ECDSA,
						namedCurve: brainpoolP160r1
					};
					case idBrainpoolP160t1: return {
						name: ECDSA,
						namedCurve: brainpoolP160t1
					};
					case idBrainpoolP192r1: return {
						name: ECDSA,
						namedCurve: brainpoolP192r1
					};
					case idBrainpoolP192t1: return {
						name: ECDSA,
						namedCurve: brainpoolP192t1
					};
					case idBrainpoolP224r1: return {
						name: ECDSA,
						namedCurve: brainpoolP224r1
					};
					case idBrainpoolP224t1: return {
						name: ECDSA,
						namedCurve: brainpoolP224t1
					};
					case idBrainpoolP256r1: return {
						name: ECDSA,
						namedCurve: brainpoolP256r1
					};
					case idBrainpoolP256t1: return {
						name: ECDSA,
						namedCurve: brainpoolP256t1
					};
					case idBrainpoolP320r1: return {
						name: ECDSA,
						namedCurve: brainpoolP320r1
					};
					case idBrainpoolP320t1: return {
						name: ECDSA,
						namedCurve: brainpoolP320t1
					};
					case idBrainpoolP384r1: return {
						name: ECDSA,
						namedCurve: brainpoolP384r1
					};
					case idBrainpoolP384t1: return {
						name: ECDSA,
						namedCurve: brainpoolP384t1
					};
					case idBrainpoolP512r1: return {
						name: ECDSA,
						namedCurve: brainpoolP512r1
					};
					case idBrainpoolP512t1: return {
						name: ECDSA,
						namedCurve: brainpoolP512t1
					};
				}
		}
		return null;
	}
};
EcAlgorithm = _EcAlgorithm = build_decorate([(0,cjs.injectable)()], EcAlgorithm);
cjs.container.registerSingleton(diAlgorithm, EcAlgorithm);
// src/text_converter.ts
const NAME = Symbol("name");
const VALUE = Symbol("value");
var TextObject = class {
	static {
		this.NAME = NAME;
	}
	static {
		this.VALUE = VALUE;
	}
	constructor(name, items = {}, value = "") {
		this[NAME] = name;
		this[VALUE] = value;
		for (const key in items) this[key] = items[key];
	}
};
var DefaultAlgorithmSerializer = class {
	static toTextObject(alg) {
		const obj = new TextObject("Algorithm Identifier", {}, OidSerializer.toString(alg.algorithm));
		if (alg.parameters) switch (alg.algorithm) {
			case id_ecPublicKey: {
				const ecAlg = new EcAlgorithm().toWebAlgorithm(alg);
				if (ecAlg && "namedCurve" in ecAlg) obj["Named Curve"] = ecAlg.namedCurve;
				else obj["Parameters"] = alg.parameters;
				break;
			}
			default: obj["Parameters"] = alg.parameters;
		}
		return obj;
	}
};
var OidSerializer = class {
	static {
		this.items = {
			[id_sha1]: "sha1",
			[id_sha224]: "sha224",
			[id_sha256]: "sha256",
			[id_sha384]: "sha384",
			[id_sha512]: "sha512",
			[id_rsaEncryption]: "rsaEncryption",
			[id_sha1WithRSAEncryption]: "sha1WithRSAEncryption",
			[id_sha224WithRSAEncryption]: "sha224WithRSAEncryption",
			[id_sha256WithRSAEncryption]: "sha256WithRSAEncryption",
			[id_sha384WithRSAEncryption]: "sha384WithRSAEncryption",
			[id_sha512WithRSAEncryption]: "sha512WithRSAEncryption",
			[id_ecPublicKey]: "ecPublicKey",
			[id_ecdsaWithSHA1]: "ecdsaWithSHA1",
			[id_ecdsaWithSHA224]: "ecdsaWithSHA224",
			[id_ecdsaWithSHA256]: "ecdsaWithSHA256",
			[id_ecdsaWithSHA384]: "ecdsaWithSHA384",
			[id_ecdsaWithSHA512]: "ecdsaWithSHA512",
			[id_ml_dsa_44]: "ML-DSA-44",
			[id_ml_dsa_65]: "ML-DSA-65",
			[id_ml_dsa_87]: "ML-DSA-87",
			[id_slh_dsa_sha2_128s]: "SLH-DSA-SHA2-128s",
			[id_slh_dsa_sha2_128f]: "SLH-DSA-SHA2-128f",
			[id_slh_dsa_sha2_192s]: "SLH-DSA-SHA2-192s",
			[id_slh_dsa_sha2_192f]: "SLH-DSA-SHA2-192f",
			[id_slh_dsa_sha2_256s]: "SLH-DSA-SHA2-256s",
			[id_slh_dsa_sha2_256f]: "SLH-DSA-SHA2-256f",
			[id_slh_dsa_shake_128s]: "SLH-DSA-SHAKE-128s",
			[id_slh_dsa_shake_128f]: "SLH-DSA-SHAKE-128f",
			[id_slh_dsa_shake_192s]: "SLH-DSA-SHAKE-192s",
			[id_slh_dsa_shake_192f]: "SLH-DSA-SHAKE-192f",
			[id_slh_dsa_shake_256s]: "SLH-DSA-SHAKE-256s",
			[id_slh_dsa_shake_256f]: "SLH-DSA-SHAKE-256f",
			[id_kp_serverAuth]: "TLS WWW server authentication",
			[id_kp_clientAuth]: "TLS WWW client authentication",
			[id_kp_codeSigning]: "Code Signing",
			[id_kp_emailProtection]: "E-mail Protection",
			[id_kp_timeStamping]: "Time Stamping",
			[id_kp_OCSPSigning]: "OCSP Signing",
			[id_signedData]: "Signed Data"
		};
	}
	static toString(oid) {
		const name = this.items[oid];
		if (name) return name;
		return oid;
	}
};
var TextConverter = class {
	static {
		this.oidSerializer = OidSerializer;
	}
	static {
		this.algorithmSerializer = DefaultAlgorithmSerializer;
	}
	static serialize(obj) {
		return this.serializeObj(obj).join("\n");
	}
	static pad(deep = 0) {
		return "".padStart(2 * deep, " ");
	}
	static serializeObj(obj, deep = 0) {
		const res = [];
		let pad = this.pad(deep++);
		let value = "";
		const objValue = obj[TextObject.VALUE];
		if (objValue) value = ` ${objValue}`;
		res.push(`${pad}${obj[TextObject.NAME]}:${value}`);
		pad = this.pad(deep);
		for (const key in obj) {
			if (typeof key === "symbol") continue;
			const value = obj[key];
			const keyValue = key ? `${key}: ` : "";
			if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") res.push(`${pad}${keyValue}${value}`);
			else if (value instanceof Date) res.push(`${pad}${keyValue}${value.toUTCString()}`);
			else if (Array.isArray(value)) for (const obj of value) {
				obj[TextObject.NAME] = key;
				res.push(...this.serializeObj(obj, deep));
			}
			else if (value instanceof TextObject) {
				value[TextObject.NAME] = key;
				res.push(...this.serializeObj(value, deep));
			} else if (isBufferSource(value)) {
				if (key) {
					res.push(`${pad}${keyValue}`);
					res.push(...this.serializeBufferSource(value, deep + 1));
				} else res.push(...this.serializeBufferSource(value, deep));
			} else if ("toTextObject" in value) {
				const obj = value.toTextObject();
				obj[TextObject.NAME] = key;
				res.push(...this.serializeObj(obj, deep));
			} else throw new TypeError("Cannot serialize data in text format. Unsupported type.");
		}
		return res;
	}
	static serializeBufferSource(buffer, deep = 0) {
		const pad = this.pad(deep);
		const view = toUint8Array(buffer);
		const res = [];
		for (let i = 0; i < view.length;) {
			const row = [];
			for (let j = 0; j < 16 && i < view.length; j++) {
				if (j === 8) row.push("");
				const hex = view[i++].toString(16).padStart(2, "0");
				row.push(hex);
			}
			res.push(`${pad}${row.join(" ")}`);
		}
		return res;
	}
	static serializeAlgorithm(alg) {
		return this.algorithmSerializer.toTextObject(alg);
	}
};
// src/asn_data.ts
var AsnData = class AsnData {
	static {
		this.NAME = "ASN";
	}
	#rawData;
	#options;
	get parseOptions() {
		return this.#options;
	}
	get rawData() {
		if (!this.#rawData) this.#rawData = convert_AsnConvert.serialize(this.asn);
		return this.#rawData;
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			this.#options = args[2];
			this.asn = convert_AsnConvert.parse(args[0], args[1], args[2]);
			assertSingleAsnElement(args[0]);
			this.#rawData = toArrayBuffer(args[0]);
			this.onInit(this.asn);
		} else {
			this.#options = args[1];
			this.asn = args[0];
			this.onInit(this.asn);
		}
	}
	equal(data) {
		if (data instanceof AsnData) return equal_equal(data.rawData, this.rawData);
		return false;
	}
	toString(format = "text") {
		switch (format) {
			case "asn": return convert_AsnConvert.toString(this.rawData, this.#options);
			case "text": return TextConverter.serialize(this.toTextObject());
			case "hex": return encode(this.rawData);
			case "base64": return base64_encode(this.rawData);
			case "base64url": return base64url_encode(this.rawData);
			default: throw TypeError("Argument 'format' is unsupported value");
		}
	}
	getTextName() {
		return this.constructor.NAME;
	}
	toTextObject() {
		const obj = this.toTextObjectEmpty();
		obj[""] = this.rawData;
		return obj;
	}
	toTextObjectEmpty(value) {
		return new TextObject(this.getTextName(), {}, value);
	}
};
// src/extension.ts
var Extension = class Extension extends AsnData {
	constructor(...args) {
		let raw;
		let options;
		if (isBufferSource(args[0])) {
			raw = toArrayBuffer(args[0]);
			options = args[1];
		} else {
			raw = convert_AsnConvert.serialize(new extension_Extension({
				extnID: args[0],
				critical: args[1],
				extnValue: new octet_string_OctetString(toArrayBuffer(args[2]))
			}));
			options = selfProducedParseOptions;
		}
		super(raw, extension_Extension, options);
	}
	onInit(asn) {
		this.type = asn.extnID;
		this.critical = asn.critical;
		this.value = asn.extnValue.buffer;
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj[""] = this.value;
		return obj;
	}
	toTextObjectWithoutValue() {
		const obj = this.toTextObjectEmpty(this.critical ? "critical" : void 0);
		if (obj[TextObject.NAME] === Extension.NAME) obj[TextObject.NAME] = OidSerializer.toString(this.type);
		return obj;
	}
};
// src/stringprep_tables.ts
const CASE_FOLDING_RANGES = [
	[
		65,
		90,
		1,
		32
	],
	[
		181,
		181,
		1,
		775
	],
	[
		192,
		214,
		1,
		32
	],
	[
		216,
		222,
		1,
		32
	],
	[
		256,
		302,
		2,
		1
	],
	[
		306,
		310,
		2,
		1
	],
	[
		313,
		327,
		2,
		1
	],
	[
		330,
		374,
		2,
		1
	],
	[
		376,
		376,
		1,
		-121
	],
	[
		377,
		381,
		2,
		1
	],
	[
		383,
		383,
		1,
		-268
	],
	[
		385,
		385,
		1,
		210
	],
	[
		386,
		388,
		2,
		1
	],
	[
		390,
		390,
		1,
		206
	],
	[
		391,
		391,
		1,
		1
	],
	[
		393,
		394,
		1,
		205
	],
	[
		395,
		395,
		1,
		1
	],
	[
		398,
		398,
		1,
		79
	],
	[
		399,
		399,
		1,
		202
	],
	[
		400,
		400,
		1,
		203
	],
	[
		401,
		401,
		1,
		1
	],
	[
		403,
		403,
		1,
		205
	],
	[
		404,
		404,
		1,
		207
	],
	[
		406,
		406,
		1,
		211
	],
	[
		407,
		407,
		1,
		209
	],
	[
		408,
		408,
		1,
		1
	],
	[
		412,
		412,
		1,
		211
	],
	[
		413,
		413,
		1,
		213
	],
	[
		415,
		415,
		1,
		214
	],
	[
		416,
		420,
		2,
		1
	],
	[
		422,
		422,
		1,
		218
	],
	[
		423,
		423,
		1,
		1
	],
	[
		425,
		425,
		1,
		218
	],
	[
		428,
		428,
		1,
		1
	],
	[
		430,
		430,
		1,
		218
	],
	[
		431,
		431,
		1,
		1
	],
	[
		433,
		434,
		1,
		217
	],
	[
		435,
		437,
		2,
		1
	],
	[
		439,
		439,
		1,
		219
	],
	[
		440,
		440,
		1,
		1
	],
	[
		444,
		444,
		1,
		1
	],
	[
		452,
		452,
		1,
		2
	],
	[
		453,
		453,
		1,
		1
	],
	[
		455,
		455,
		1,
		2
	],
	[
		456,
		456,
		1,
		1
	],
	[
		458,
		458,
		1,
		2
	],
	[
		459,
		475,
		2,
		1
	],
	[
		478,
		494,
		2,
		1
	],
	[
		497,
		497,
		1,
		2
	],
	[
		498,
		500,
		2,
		1
	],
	[
		502,
		502,
		1,
		-97
	],
	[
		503,
		503,
		1,
		-56
	],
	[
		504,
		542,
		2,
		1
	],
	[
		544,
		544,
		1,
		-130
	],
	[
		546,
		562,
		2,
		1
	],
	[
		837,
		837,
		1,
		116
	],
	[
		902,
		902,
		1,
		38
	],
	[
		904,
		906,
		1,
		37
	],
	[
		908,
		908,
		1,
		64
	],
	[
		910,
		911,
		1,
		63
	],
	[
		913,
		929,
		1,
		32
	],
	[
		931,
		939,
		1,
		32
	],
	[
		962,
		962,
		1,
		1
	],
	[
		976,
		976,
		1,
		-30
	],
	[
		977,
		977,
		1,
		-25
	],
	[
		978,
		978,
		1,
		-13
	],
	[
		979,
		979,
		1,
		-6
	],
	[
		980,
		980,
		1,
		-9
	],
	[
		981,
		981,
		1,
		-15
	],
	[
		982,
		982,
		1,
		-22
	],
	[
		984,
		1006,
		2,
		1
	],
	[
		1008,
		1008,
		1,
		-54
	],
	[
		1009,
		1009,
		1,
		-48
	],
	[
		1010,
		1010,
		1,
		-47
	],
	[
		1012,
		1012,
		1,
		-60
	],
	[
		1013,
		1013,
		1,
		-64
	],
	[
		1024,
		1039,
		1,
		80
	],
	[
		1040,
		1071,
		1,
		32
	],
	[
		1120,
		1152,
		2,
		1
	],
	[
		1162,
		1214,
		2,
		1
	],
	[
		1217,
		1229,
		2,
		1
	],
	[
		1232,
		1268,
		2,
		1
	],
	[
		1272,
		1272,
		1,
		1
	],
	[
		1280,
		1294,
		2,
		1
	],
	[
		1329,
		1366,
		1,
		48
	],
	[
		7680,
		7828,
		2,
		1
	],
	[
		7835,
		7835,
		1,
		-58
	],
	[
		7840,
		7928,
		2,
		1
	],
	[
		7944,
		7951,
		1,
		-8
	],
	[
		7960,
		7965,
		1,
		-8
	],
	[
		7976,
		7983,
		1,
		-8
	],
	[
		7992,
		7999,
		1,
		-8
	],
	[
		8008,
		8013,
		1,
		-8
	],
	[
		8025,
		8031,
		2,
		-8
	],
	[
		8040,
		8047,
		1,
		-8
	],
	[
		8120,
		8121,
		1,
		-8
	],
	[
		8122,
		8123,
		1,
		-74
	],
	[
		8126,
		8126,
		1,
		-7173
	],
	[
		8136,
		8139,
		1,
		-86
	],
	[
		8152,
		8153,
		1,
		-8
	],
	[
		8154,
		8155,
		1,
		-100
	],
	[
		8168,
		8169,
		1,
		-8
	],
	[
		8170,
		8171,
		1,
		-112
	],
	[
		8172,
		8172,
		1,
		-7
	],
	[
		8184,
		8185,
		1,
		-128
	],
	[
		8186,
		8187,
		1,
		-126
	],
	[
		8450,
		8450,
		1,
		-8351
	],
	[
		8455,
		8455,
		1,
		-7852
	],
	[
		8459,
		8459,
		1,
		-8355
	],
	[
		8460,
		8460,
		1,
		-8356
	],
	[
		8461,
		8461,
		1,
		-8357
	],
	[
		8464,
		8464,
		1,
		-8359
	],
	[
		8465,
		8465,
		1,
		-8360
	],
	[
		8466,
		8466,
		1,
		-8358
	],
	[
		8469,
		8469,
		1,
		-8359
	],
	[
		8473,
		8475,
		1,
		-8361
	],
	[
		8476,
		8476,
		1,
		-8362
	],
	[
		8477,
		8477,
		1,
		-8363
	],
	[
		8484,
		8484,
		1,
		-8362
	],
	[
		8486,
		8486,
		1,
		-7517
	],
	[
		8488,
		8488,
		1,
		-8366
	],
	[
		8490,
		8490,
		1,
		-8383
	],
	[
		8491,
		8491,
		1,
		-8262
	],
	[
		8492,
		8493,
		1,
		-8394
	],
	[
		8496,
		8497,
		1,
		-8395
	],
	[
		8499,
		8499,
		1,
		-8390
	],
	[
		8510,
		8510,
		1,
		-7563
	],
	[
		8511,
		8511,
		1,
		-7551
	],
	[
		8517,
		8517,
		1,
		-8417
	],
	[
		8544,
		8559,
		1,
		16
	],
	[
		9398,
		9423,
		1,
		26
	],
	[
		65313,
		65338,
		1,
		32
	],
	[
		66560,
		66597,
		1,
		40
	],
	[
		119808,
		119833,
		1,
		-119711
	],
	[
		119860,
		119885,
		1,
		-119763
	],
	[
		119912,
		119937,
		1,
		-119815
	],
	[
		119964,
		119966,
		2,
		-119867
	],
	[
		119967,
		119967,
		1,
		-119867
	],
	[
		119970,
		119970,
		1,
		-119867
	],
	[
		119973,
		119974,
		1,
		-119867
	],
	[
		119977,
		119980,
		1,
		-119867
	],
	[
		119982,
		119989,
		1,
		-119867
	],
	[
		120016,
		120041,
		1,
		-119919
	],
	[
		120068,
		120069,
		1,
		-119971
	],
	[
		120071,
		120074,
		1,
		-119971
	],
	[
		120077,
		120084,
		1,
		-119971
	],
	[
		120086,
		120092,
		1,
		-119971
	],
	[
		120120,
		120121,
		1,
		-120023
	],
	[
		120123,
		120126,
		1,
		-120023
	],
	[
		120128,
		120132,
		1,
		-120023
	],
	[
		120134,
		120134,
		1,
		-120023
	],
	[
		120138,
		120144,
		1,
		-120023
	],
	[
		120172,
		120197,
		1,
		-120075
	],
	[
		120224,
		120249,
		1,
		-120127
	],
	[
		120276,
		120301,
		1,
		-120179
	],
	[
		120328,
		120353,
		1,
		-120231
	],
	[
		120380,
		120405,
		1,
		-120283
	],
	[
		120432,
		120457,
		1,
		-120335
	],
	[
		120488,
		120504,
		1,
		-119543
	],
	[
		120505,
		120505,
		1,
		-119553
	],
	[
		120506,
		120512,
		1,
		-119543
	],
	[
		120531,
		120531,
		1,
		-119568
	],
	[
		120546,
		120562,
		1,
		-119601
	],
	[
		120563,
		120563,
		1,
		-119611
	],
	[
		120564,
		120570,
		1,
		-119601
	],
	[
		120589,
		120589,
		1,
		-119626
	],
	[
		120604,
		120620,
		1,
		-119659
	],
	[
		120621,
		120621,
		1,
		-119669
	],
	[
		120622,
		120628,
		1,
		-119659
	],
	[
		120647,
		120647,
		1,
		-119684
	],
	[
		120662,
		120678,
		1,
		-119717
	],
	[
		120679,
		120679,
		1,
		-119727
	],
	[
		120680,
		120686,
		1,
		-119717
	],
	[
		120705,
		120705,
		1,
		-119742
	],
	[
		120720,
		120736,
		1,
		-119775
	],
	[
		120737,
		120737,
		1,
		-119785
	],
	[
		120738,
		120744,
		1,
		-119775
	],
	[
		120763,
		120763,
		1,
		-119800
	]
];
const CASE_FOLDING_STRINGS = [
	[223, "ss"],
	[304, "i̇"],
	[329, "ʼn"],
	[496, "ǰ"],
	[890, " ι"],
	[912, "ΐ"],
	[944, "ΰ"],
	[1415, "եւ"],
	[7830, "ẖ"],
	[7831, "ẗ"],
	[7832, "ẘ"],
	[7833, "ẙ"],
	[7834, "aʾ"],
	[8016, "ὐ"],
	[8018, "ὒ"],
	[8020, "ὔ"],
	[8022, "ὖ"],
	[8064, "ἀι"],
	[8065, "ἁι"],
	[8066, "ἂι"],
	[8067, "ἃι"],
	[8068, "ἄι"],
	[8069, "ἅι"],
	[8070, "ἆι"],
	[8071, "ἇι"],
	[8072, "ἀι"],
	[8073, "ἁι"],
	[8074, "ἂι"],
	[8075, "ἃι"],
	[8076, "ἄι"],
	[8077, "ἅι"],
	[8078, "ἆι"],
	[8079, "ἇι"],
	[8080, "ἠι"],
	[8081, "ἡι"],
	[8082, "ἢι"],
	[8083, "ἣι"],
	[8084, "ἤι"],
	[8085, "ἥι"],
	[8086, "ἦι"],
	[8087, "ἧι"],
	[8088, "ἠι"],
	[8089, "ἡι"],
	[8090, "ἢι"],
	[8091, "ἣι"],
	[8092, "ἤι"],
	[8093, "ἥι"],
	[8094, "ἦι"],
	[8095, "ἧι"],
	[8096, "ὠι"],
	[8097, "ὡι"],
	[8098, "ὢι"],
	[8099, "ὣι"],
	[8100, "ὤι"],
	[8101, "ὥι"],
	[8102, "ὦι"],
	[8103, "ὧι"],
	[8104, "ὠι"],
	[8105, "ὡι"],
	[8106, "ὢι"],
	[8107, "ὣι"],
	[8108, "ὤι"],
	[8109, "ὥι"],
	[8110, "ὦι"],
	[8111, "ὧι"],
	[8114, "ὰι"],
	[8115, "αι"],
	[8116, "άι"],
	[8118, "ᾶ"],
	[8119, "ᾶι"],
	[8124, "αι"],
	[8130, "ὴι"],
	[8131, "ηι"],
	[8132, "ήι"],
	[8134, "ῆ"],
	[8135, "ῆι"],
	[8140, "ηι"],
	[8146, "ῒ"],
	[8147, "ΐ"],
	[8150, "ῖ"],
	[8151, "ῗ"],
	[8162, "ῢ"],
	[8163, "ΰ"],
	[8164, "ῤ"],
	[8166, "ῦ"],
	[8167, "ῧ"],
	[8178, "ὼι"],
	[8179, "ωι"],
	[8180, "ώι"],
	[8182, "ῶ"],
	[8183, "ῶι"],
	[8188, "ωι"],
	[8360, "rs"],
	[8451, "°c"],
	[8457, "°f"],
	[8470, "no"],
	[8480, "sm"],
	[8481, "tel"],
	[8482, "tm"],
	[13169, "hpa"],
	[13171, "au"],
	[13173, "ov"],
	[13184, "pa"],
	[13185, "na"],
	[13186, "μa"],
	[13187, "ma"],
	[13188, "ka"],
	[13189, "kb"],
	[13190, "mb"],
	[13191, "gb"],
	[13194, "pf"],
	[13195, "nf"],
	[13196, "μf"],
	[13200, "hz"],
	[13201, "khz"],
	[13202, "mhz"],
	[13203, "ghz"],
	[13204, "thz"],
	[13225, "pa"],
	[13226, "kpa"],
	[13227, "mpa"],
	[13228, "gpa"],
	[13236, "pv"],
	[13237, "nv"],
	[13238, "μv"],
	[13239, "mv"],
	[13240, "kv"],
	[13241, "mv"],
	[13242, "pw"],
	[13243, "nw"],
	[13244, "μw"],
	[13245, "mw"],
	[13246, "kw"],
	[13247, "mw"],
	[13248, "kω"],
	[13249, "mω"],
	[13251, "bq"],
	[13254, "c∕kg"],
	[13255, "co."],
	[13256, "db"],
	[13257, "gy"],
	[13259, "hp"],
	[13261, "kk"],
	[13262, "km"],
	[13271, "ph"],
	[13273, "ppm"],
	[13274, "pr"],
	[13276, "sv"],
	[13277, "wb"],
	[64256, "ff"],
	[64257, "fi"],
	[64258, "fl"],
	[64259, "ffi"],
	[64260, "ffl"],
	[64261, "st"],
	[64262, "st"],
	[64275, "մն"],
	[64276, "մե"],
	[64277, "մի"],
	[64278, "վն"],
	[64279, "մխ"]
];
const PROHIBITED = /[\u0221\u0234-\u024f\u02ae-\u02af\u02ef-\u02ff\u0350-\u035f\u0370-\u0373\u0376-\u0379\u037b-\u037d\u037f-\u0383\u038b\u038d\u03a2\u03cf\u03f7-\u03ff\u0487\u04cf\u04f6-\u04f7\u04fa-\u04ff\u0510-\u0530\u0557-\u0558\u0560\u0588\u058b-\u0590\u05a2\u05ba\u05c5-\u05cf\u05eb-\u05ef\u05f5-\u060b\u060d-\u061a\u061c-\u061e\u0620\u063b-\u063f\u0656-\u065f\u06ee-\u06ef\u06ff\u070e\u072d-\u072f\u074b-\u077f\u07b2-\u0900\u0904\u093a-\u093b\u094e-\u094f\u0955-\u0957\u0971-\u0980\u0984\u098d-\u098e\u0991-\u0992\u09a9\u09b1\u09b3-\u09b5\u09ba-\u09bb\u09bd\u09c5-\u09c6\u09c9-\u09ca\u09ce-\u09d6\u09d8-\u09db\u09de\u09e4-\u09e5\u09fb-\u0a01\u0a03-\u0a04\u0a0b-\u0a0e\u0a11-\u0a12\u0a29\u0a31\u0a34\u0a37\u0a3a-\u0a3b\u0a3d\u0a43-\u0a46\u0a49-\u0a4a\u0a4e-\u0a58\u0a5d\u0a5f-\u0a65\u0a75-\u0a80\u0a84\u0a8c\u0a8e\u0a92\u0aa9\u0ab1\u0ab4\u0aba-\u0abb\u0ac6\u0aca\u0ace-\u0acf\u0ad1-\u0adf\u0ae1-\u0ae5\u0af0-\u0b00\u0b04\u0b0d-\u0b0e\u0b11-\u0b12\u0b29\u0b31\u0b34-\u0b35\u0b3a-\u0b3b\u0b44-\u0b46\u0b49-\u0b4a\u0b4e-\u0b55\u0b58-\u0b5b\u0b5e\u0b62-\u0b65\u0b71-\u0b81\u0b84\u0b8b-\u0b8d\u0b91\u0b96-\u0b98\u0b9b\u0b9d\u0ba0-\u0ba2\u0ba5-\u0ba7\u0bab-\u0bad\u0bb6\u0bba-\u0bbd\u0bc3-\u0bc5\u0bc9\u0bce-\u0bd6\u0bd8-\u0be6\u0bf3-\u0c00\u0c04\u0c0d\u0c11\u0c29\u0c34\u0c3a-\u0c3d\u0c45\u0c49\u0c4e-\u0c54\u0c57-\u0c5f\u0c62-\u0c65\u0c70-\u0c81\u0c84\u0c8d\u0c91\u0ca9\u0cb4\u0cba-\u0cbd\u0cc5\u0cc9\u0cce-\u0cd4\u0cd7-\u0cdd\u0cdf\u0ce2-\u0ce5\u0cf0-\u0d01\u0d04\u0d0d\u0d11\u0d29\u0d3a-\u0d3d\u0d44-\u0d45\u0d49\u0d4e-\u0d56\u0d58-\u0d5f\u0d62-\u0d65\u0d70-\u0d81\u0d84\u0d97-\u0d99\u0db2\u0dbc\u0dbe-\u0dbf\u0dc7-\u0dc9\u0dcb-\u0dce\u0dd5\u0dd7\u0de0-\u0df1\u0df5-\u0e00\u0e3b-\u0e3e\u0e5c-\u0e80\u0e83\u0e85-\u0e86\u0e89\u0e8b-\u0e8c\u0e8e-\u0e93\u0e98\u0ea0\u0ea4\u0ea6\u0ea8-\u0ea9\u0eac\u0eba\u0ebe-\u0ebf\u0ec5\u0ec7\u0ece-\u0ecf\u0eda-\u0edb\u0ede-\u0eff\u0f48\u0f6b-\u0f70\u0f8c-\u0f8f\u0f98\u0fbd\u0fcd-\u0fce\u0fd0-\u0fff\u1022\u1028\u102b\u1033-\u1035\u103a-\u103f\u105a-\u109f\u10c6-\u10cf\u10f9-\u10fa\u10fc-\u10ff\u115a-\u115e\u11a3-\u11a7\u11fa-\u11ff\u1207\u1247\u1249\u124e-\u124f\u1257\u1259\u125e-\u125f\u1287\u1289\u128e-\u128f\u12af\u12b1\u12b6-\u12b7\u12bf\u12c1\u12c6-\u12c7\u12cf\u12d7\u12ef\u130f\u1311\u1316-\u1317\u131f\u1347\u135b-\u1360\u137d-\u139f\u13f5-\u1400\u1677-\u167f\u169d-\u169f\u16f1-\u16ff\u170d\u1715-\u171f\u1737-\u173f\u1754-\u175f\u176d\u1771\u1774-\u177f\u17dd-\u17df\u17ea-\u17ff\u180f\u181a-\u181f\u1878-\u187f\u18aa-\u1dff\u1e9c-\u1e9f\u1efa-\u1eff\u1f16-\u1f17\u1f1e-\u1f1f\u1f46-\u1f47\u1f4e-\u1f4f\u1f58\u1f5a\u1f5c\u1f5e\u1f7e-\u1f7f\u1fb5\u1fc5\u1fd4-\u1fd5\u1fdc\u1ff0-\u1ff1\u1ff5\u1fff\u2053-\u2056\u2058-\u205e\u2064-\u2069\u2072-\u2073\u208f-\u209f\u20b2-\u20cf\u20eb-\u20ff\u213b-\u213c\u214c-\u2152\u2184-\u218f\u23cf-\u23ff\u2427-\u243f\u244b-\u245f\u24ff\u2614-\u2615\u2618\u267e-\u267f\u268a-\u2700\u2705\u270a-\u270b\u2728\u274c\u274e\u2753-\u2755\u2757\u275f-\u2760\u2795-\u2797\u27b0\u27bf-\u27cf\u27ec-\u27ef\u2b00-\u2e7f\u2e9a\u2ef4-\u2eff\u2fd6-\u2fef\u2ffc-\u2fff\u3040\u3097-\u3098\u3100-\u3104\u312d-\u3130\u318f\u31b8-\u31ef\u321d-\u321f\u3244-\u3250\u327c-\u327e\u32cc-\u32cf\u32ff\u3377-\u337a\u33de-\u33df\u33ff\u4db6-\u4dff\u9fa6-\u9fff\ua48d-\ua48f\ua4c7-\uabff\ud7a4-\uf8ff\ufa2e-\ufa2f\ufa6b-\ufaff\ufb07-\ufb12\ufb18-\ufb1c\ufb37\ufb3d\ufb3f\ufb42\ufb45\ufbb2-\ufbd2\ufd40-\ufd4f\ufd90-\ufd91\ufdc8-\ufdef\ufdfd-\ufdff\ufe10-\ufe1f\ufe24-\ufe2f\ufe47-\ufe48\ufe53\ufe67\ufe6c-\ufe6f\ufe75\ufefd-\ufefe\uff00\uffbf-\uffc1\uffc8-\uffc9\uffd0-\uffd1\uffd8-\uffd9\uffdd-\uffdf\uffe7\uffef-\ufff8\ufffd-\u{102ff}\u{1031f}\u{10324}-\u{1032f}\u{1034b}-\u{103ff}\u{10426}-\u{10427}\u{1044e}-\u{1cfff}\u{1d0f6}-\u{1d0ff}\u{1d127}-\u{1d129}\u{1d1de}-\u{1d3ff}\u{1d455}\u{1d49d}\u{1d4a0}-\u{1d4a1}\u{1d4a3}-\u{1d4a4}\u{1d4a7}-\u{1d4a8}\u{1d4ad}\u{1d4ba}\u{1d4bc}\u{1d4c1}\u{1d4c4}\u{1d506}\u{1d50b}-\u{1d50c}\u{1d515}\u{1d51d}\u{1d53a}\u{1d53f}\u{1d545}\u{1d547}-\u{1d549}\u{1d551}\u{1d6a4}-\u{1d6a7}\u{1d7ca}-\u{1d7cd}\u{1d800}-\u{1ffff}\u{2a6d7}-\u{2f7ff}\u{2fa1e}-\u{e0000}\u{e0002}-\u{e001f}\u{e0080}-\u{10ffff}]/u;
const SPACES = / +(?![\u0300-\u034f\u0360-\u036f\u0483-\u0486\u0488-\u0489\u0591-\u05a1\u05a3-\u05b9\u05bb-\u05bc\u05bf\u05c1-\u05c2\u05c4\u064b-\u0655\u0670\u06d6-\u06dc\u06de-\u06e4\u06e7-\u06e8\u06ea-\u06ed\u0711\u0730-\u074a\u07a6-\u07b0\u0901-\u0903\u093c\u093e-\u094f\u0951-\u0954\u0962-\u0963\u0981-\u0983\u09bc\u09be-\u09c4\u09c7-\u09c8\u09cb-\u09cd\u09d7\u09e2-\u09e3\u0a02\u0a3c\u0a3e-\u0a42\u0a47-\u0a48\u0a4b-\u0a4d\u0a70-\u0a71\u0a81-\u0a83\u0abc\u0abe-\u0ac5\u0ac7-\u0ac9\u0acb-\u0acd\u0b01-\u0b03\u0b3c\u0b3e-\u0b43\u0b47-\u0b48\u0b4b-\u0b4d\u0b56-\u0b57\u0b82\u0bbe-\u0bc2\u0bc6-\u0bc8\u0bca-\u0bcd\u0bd7\u0c01-\u0c03\u0c3e-\u0c44\u0c46-\u0c48\u0c4a-\u0c4d\u0c55-\u0c56\u0c82-\u0c83\u0cbe-\u0cc4\u0cc6-\u0cc8\u0cca-\u0ccd\u0cd5-\u0cd6\u0d02-\u0d03\u0d3e-\u0d43\u0d46-\u0d48\u0d4a-\u0d4d\u0d57\u0d82-\u0d83\u0dca\u0dcf-\u0dd4\u0dd6\u0dd8-\u0ddf\u0df2-\u0df3\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u0eb1\u0eb4-\u0eb9\u0ebb-\u0ebc\u0ec8-\u0ecd\u0f18-\u0f19\u0f35\u0f37\u0f39\u0f3e-\u0f3f\u0f71-\u0f84\u0f86-\u0f87\u0f90-\u0f97\u0f99-\u0fbc\u0fc6\u102c-\u1032\u1036-\u1039\u1056-\u1059\u1712-\u1714\u1732-\u1734\u1752-\u1753\u1772-\u1773\u17b4-\u17d3\u180b-\u180d\u18a9\u20d0-\u20ea\u302a-\u302f\u3099-\u309a\ufb1e\ufe00-\ufe0f\ufe20-\ufe23\u{1d165}-\u{1d169}\u{1d16d}-\u{1d172}\u{1d17b}-\u{1d182}\u{1d185}-\u{1d18b}\u{1d1aa}-\u{1d1ad}])/gu;
// src/name_matching.ts
const ID_DOMAIN_COMPONENT = "0.9.2342.19200300.100.1.25";
const ID_EMAIL_ADDRESS = "1.2.840.113549.1.9.1";
const MAX_CASE_IGNORE_LENGTH = 1024;
const CASE_IGNORE_TYPES = /* @__PURE__ */ new Set([
	"2.5.4.3",
	"2.5.4.4",
	"2.5.4.5",
	"2.5.4.6",
	"2.5.4.7",
	"2.5.4.8",
	"2.5.4.9",
	"2.5.4.10",
	"2.5.4.11",
	"2.5.4.12",
	"2.5.4.15",
	"2.5.4.17",
	"2.5.4.41",
	"2.5.4.42",
	"2.5.4.43",
	"2.5.4.44",
	"2.5.4.46",
	"2.5.4.65",
	"2.5.4.97",
	"0.9.2342.19200300.100.1.1"
]);
const MAPPED_TO_SPACE = /[\t-\r\u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
const MAPPED_TO_NOTHING = /[\0-\u0008\u000e-\u001f\u007f-\u0084\u0086-\u009f\u00ad\u034f\u06dd\u070f\u1806\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2063\u206a-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffc\u{1d173}-\u{1d17a}\u{e0001}\u{e0020}-\u{e007f}]/gu;
const UNICODE_3_2_DECOMPOSITIONS = /* @__PURE__ */ new Map([
	["㛼", "𡍪"],
	["当", "弳"],
	["𤎫", "䎫"],
	["竮", "窮"],
	["䗗", "䵗"]
]);
let caseFolding;
function foldCase(value) {
	if (!caseFolding) {
		caseFolding = new Map(CASE_FOLDING_STRINGS.map(([code, folded]) => [String.fromCodePoint(code), folded]));
		for (const [first, last, step, offset] of CASE_FOLDING_RANGES) for (let code = first; code <= last; code += step) caseFolding.set(String.fromCodePoint(code), String.fromCodePoint(code + offset));
	}
	let result = "";
	for (const char of value) result += caseFolding.get(char) ?? char;
	return result;
}
function prepareCaseIgnoreString(value) {
	if (value.length > MAX_CASE_IGNORE_LENGTH) return;
	const text = value.replace(MAPPED_TO_SPACE, " ").replace(MAPPED_TO_NOTHING, "");
	if (PROHIBITED.test(text)) return;
	return foldCase(text).replace(/[\u{2f868}\u{2f874}\u{2f91f}\u{2f95f}\u{2f9bf}]/gu, (char) => UNICODE_3_2_DECOMPOSITIONS.get(char)).normalize("NFKC").replace(SPACES, (spaces, offset, all) => offset === 0 || offset + spaces.length === all.length ? "" : " ");
}
function decodeAttributeValue(value) {
	if (!value.anyValue?.byteLength) return value;
	switch (new Uint8Array(value.anyValue, 0, 1)[0]) {
		case 12:
		case 19:
		case 20:
		case 22:
		case 28:
		case 30: break;
		default: return value;
	}
	try {
		const decoded = convert_AsnConvert.parse(value.anyValue, AttributeValue);
		if (decoded.anyValue !== void 0 || !equal_equal(convert_AsnConvert.serialize(decoded), value.anyValue)) return value;
		return decoded;
	} catch {
		return value;
	}
}
function getAttributeKey({ type, value }) {
	const decoded = decodeAttributeValue(value);
	if (decoded.anyValue) return JSON.stringify([
		type,
		"any",
		encode(decoded.anyValue)
	]);
	const text = decoded.toString();
	if (type === ID_DOMAIN_COMPONENT || type === ID_EMAIL_ADDRESS) return JSON.stringify([
		type,
		"ascii",
		text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
	]);
	if (CASE_IGNORE_TYPES.has(type)) {
		const prepared = prepareCaseIgnoreString(text);
		if (prepared !== void 0) return JSON.stringify([
			type,
			"prepared",
			prepared
		]);
	}
	return JSON.stringify([
		type,
		"string",
		text
	]);
}
function getNameMatchingKey(name) {
	return JSON.stringify(Array.from(name, (rdn) => Array.from(rdn, getAttributeKey).sort()));
}
// src/name.ts
const OID_REGEX = /^[0-2](?:\.(?:0|[1-9][0-9]*))+$/;
const NUMERIC_TYPE_REGEX = /^(?:oid\.)?\d+(?:\.\d+)+$/i;
function isOID(id) {
	return new RegExp(OID_REGEX).test(id);
}
var NameIdentifier = class {
	constructor(names = {}) {
		this.items = /* @__PURE__ */ new Map();
		for (const id in names) this.register(id, names[id]);
	}
	get(idOrName) {
		return this.items.get(idOrName.toLowerCase()) ?? null;
	}
	findId(idOrName) {
		if (!isOID(idOrName)) return this.get(idOrName);
		return idOrName;
	}
	register(id, name) {
		this.items.set(id.toLowerCase(), name);
		this.items.set(name.toLowerCase(), id);
	}
};
const names = new NameIdentifier();
names.register("CN", "2.5.4.3");
names.register("L", "2.5.4.7");
names.register("ST", "2.5.4.8");
names.register("O", "2.5.4.10");
names.register("OU", "2.5.4.11");
names.register("C", "2.5.4.6");
names.register("STREET", "2.5.4.9");
names.register("DC", "0.9.2342.19200300.100.1.25");
names.register("UID", "0.9.2342.19200300.100.1.1");
names.register("E", "1.2.840.113549.1.9.1");
names.register("G", "2.5.4.42");
names.register("I", "2.5.4.43");
names.register("SN", "2.5.4.4");
names.register("T", "2.5.4.12");
function replaceUnknownCharacter(text, char) {
	return `\\${encode(utf8_encode(char)).toUpperCase()}`;
}
function build_escape(data) {
	return data.replace(/[,+"\\<>;]|^[ #]| $/g, "\\$&").replace(/([\0\r\n\t])/g, replaceUnknownCharacter);
}
function escapeJsonValue(value) {
	return value.replace(/\\|^[#"]/g, "\\$&");
}
function trimSpaces(value) {
	let end = value.length;
	while (value[end - 1] === " ") end--;
	let backslashes = 0;
	while (value[end - 1 - backslashes] === "\\") backslashes++;
	if (end < value.length && backslashes % 2 === 1) end++;
	return value.slice(0, end).replace(/^ +/, "");
}
function decodeHexPairs(hexPairs) {
	try {
		return new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		}).decode(decode(hexPairs.replace(/\\/g, "")));
	} catch {
		throw new Error(`Cannot decode '${hexPairs}' as UTF-8`);
	}
}
var Name = class Name {
	static isASCII(text) {
		for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 255) return false;
		return true;
	}
	static isPrintableString(text) {
		return /^[A-Za-z0-9 '()+,-./:=?]*$/g.test(text);
	}
	#matchingKey;
	constructor(data, extraNames = {}) {
		this.extraNames = new NameIdentifier();
		this.asn = new name_Name();
		for (const key in extraNames) if (Object.prototype.hasOwnProperty.call(extraNames, key)) {
			const value = extraNames[key];
			this.extraNames.register(key, value);
		}
		if (typeof data === "string") this.asn = this.fromString(data);
		else if (data instanceof name_Name) this.asn = data;
		else if (isBufferSource(data)) this.asn = convert_AsnConvert.parse(data, name_Name);
		else this.asn = this.fromJSON(data);
	}
	getField(idOrName) {
		const id = this.extraNames.findId(idOrName) || names.findId(idOrName);
		const res = [];
		for (const name of this.asn) for (const rdn of name) if (rdn.type === id) res.push(decodeAttributeValue(rdn.value).toString());
		return res;
	}
	getName(idOrName) {
		return this.extraNames.get(idOrName) || names.get(idOrName);
	}
	toString() {
		return this.asn.map((rdn) => rdn.map((o) => {
			const type = this.getName(o.type) || o.type;
			if (NUMERIC_TYPE_REGEX.test(type)) return `${type}=#${encode(o.value.anyValue ?? convert_AsnConvert.serialize(o.value))}`;
			const decoded = decodeAttributeValue(o.value);
			return `${type}=${decoded.anyValue ? `#${encode(decoded.anyValue)}` : build_escape(decoded.toString())}`;
		}).join("+")).join(", ");
	}
	toJSON() {
		const json = [];
		for (const rdn of this.asn) {
			const jsonItem = {};
			for (const attr of rdn) {
				const type = this.getName(attr.type) || attr.type;
				const decoded = decodeAttributeValue(attr.value);
				jsonItem[type] ??= [];
				jsonItem[type].push(decoded.anyValue ? `#${encode(decoded.anyValue)}` : escapeJsonValue(decoded.toString()));
			}
			json.push(jsonItem);
		}
		return json;
	}
	fromString(data) {
		const asn = new name_Name();
		const regex = /(?:(?:oid\.)?(\d+(?:\.\d+)+)|([a-z][a-z\d-]*)) *=(?: *("(?:\\.|[^\\"])*")\s*|((?:\\.|[^\\,+;])*))(?:(\+)\s*|(?:[,;]|$)[\s,;]*)/iy;
		regex.lastIndex = data.search(/[^\s,;]|$/);
		let level = ",";
		while (regex.lastIndex < data.length) {
			const index = regex.lastIndex;
			const matches = regex.exec(data);
			if (!matches) throw new Error(`Cannot parse name '${data}' at position ${index}`);
			const [, oid, type, quoted, unquoted, plus] = matches;
			const attr = this.createAttribute(oid ?? this.getTypeOid(type), quoted ?? trimSpaces(unquoted));
			if (level === "+") asn[asn.length - 1].push(attr);
			else asn.push(new RelativeDistinguishedName([attr]));
			level = plus ?? ",";
		}
		if (level === "+") throw new Error(`Cannot parse name '${data}' at position ${data.length}`);
		return asn;
	}
	fromJSON(data) {
		const asn = new name_Name();
		for (const item of data) {
			const asnRdn = new RelativeDistinguishedName();
			for (const type in item) {
				const typeId = this.getTypeOid(type);
				const values = item[type];
				for (const value of values) {
					const asnAttr = this.createAttribute(typeId, value);
					asnRdn.push(asnAttr);
				}
			}
			asn.push(asnRdn);
		}
		return asn;
	}
	getTypeOid(type) {
		const oid = /^\d+(?:\.\d+)+$/.test(type) ? type : this.getName(type);
		if (!oid) throw new Error(`Cannot get OID for name type '${type}'`);
		return oid;
	}
	createAttribute(type, value) {
		const attr = new AttributeTypeAndValue({ type });
		if (typeof value === "object") for (const key in value) switch (key) {
			case "ia5String":
				assertASCII(value[key], "IA5String");
				attr.value.ia5String = value[key];
				break;
			case "utf8String":
				attr.value.utf8String = value[key];
				break;
			case "universalString":
				attr.value.universalString = value[key];
				break;
			case "bmpString":
				attr.value.bmpString = value[key];
				break;
			case "printableString":
				assertASCII(value[key], "PrintableString");
				attr.value.printableString = value[key];
		}
		else if (value[0] === "#") attr.value.anyValue = toArrayBuffer(decode(value.slice(1), hexOptions));
		else {
			const processedValue = this.processStringValue(value);
			if ((type === this.getName("E") || type === this.getName("DC")) && isASCII(processedValue)) attr.value.ia5String = processedValue;
			else if (Name.isPrintableString(processedValue)) attr.value.printableString = processedValue;
			else attr.value.utf8String = processedValue;
		}
		return attr;
	}
	processStringValue(value) {
		const quotedMatches = /^"((?:\\.|[^\\"])*)"$/.exec(value);
		if (quotedMatches) value = quotedMatches[1];
		return value.replace(/((?:\\[0-9A-Fa-f]{2})+)|\\(.)/g, (_, hexPairs, char) => hexPairs ? decodeHexPairs(hexPairs) : char);
	}
	toArrayBuffer() {
		return convert_AsnConvert.serialize(this.asn);
	}
	get matchingKey() {
		this.#matchingKey ??= getNameMatchingKey(this.asn);
		return this.#matchingKey;
	}
	async getThumbprint(arg1, arg2) {
		let crypto;
		let algorithm = "SHA-1";
		if (arg1) {
			if (typeof arg1 === "object" && "subtle" in arg1) crypto = arg1;
			else {
				algorithm = arg1;
				crypto = arg2;
			}
		}
		crypto ??= cryptoProvider.get();
		return await crypto.subtle.digest(algorithm, this.toArrayBuffer());
	}
};
// src/general_name.ts
const ERR_GN_CONSTRUCTOR = "Cannot initialize GeneralName from ASN.1 data.";
const ERR_GN_STRING_FORMAT = `${ERR_GN_CONSTRUCTOR} Unsupported string format in use.`;
const ERR_GUID = `${ERR_GN_CONSTRUCTOR} Value doesn't match to GUID regular expression.`;
const GUID_REGEX = /^([0-9a-f]{8})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{12})$/i;
const id_GUID = "1.3.6.1.4.1.311.25.1";
const id_UPN = "1.3.6.1.4.1.311.20.2.3";
const DNS = "dns";
const DN = "dn";
const EMAIL = "email";
const IP = "ip";
const URL = "url";
const GUID = "guid";
const UPN = "upn";
const REGISTERED_ID = "id";
var build_GeneralName = class extends AsnData {
	constructor(...args) {
		let name;
		let options;
		if (isBufferSource(args[0])) {
			options = args[1];
			name = convert_AsnConvert.parse(args[0], GeneralName, options);
		} else if (typeof args[0] === "string") {
			options = selfProducedParseOptions;
			switch (args[0]) {
				case "dn": {
					const derName = new Name(args[1]).toArrayBuffer();
					const asnName = convert_AsnConvert.parse(derName, name_Name, selfProducedParseOptions);
					name = new GeneralName({ directoryName: asnName });
					break;
				}
				case "dns":
					assertASCII(args[1], "IA5String");
					name = new GeneralName({ dNSName: args[1] });
					break;
				case EMAIL:
					assertASCII(args[1], "IA5String");
					name = new GeneralName({ rfc822Name: args[1] });
					break;
				case GUID: {
					const matches = new RegExp(GUID_REGEX, "i").exec(args[1]);
					if (!matches) throw new Error("Cannot parse GUID value. Value doesn't match to regular expression");
					const guidHex = matches.slice(1).map((o, i) => {
						if (i < 3) return encode(new Uint8Array(decode(o, hexOptions)).reverse());
						return o;
					}).join("");
					name = new GeneralName({ otherName: new OtherName({
						typeId: id_GUID,
						value: convert_AsnConvert.serialize(new octet_string_OctetString(decode(guidHex, hexOptions)))
					}) });
					break;
				}
				case "ip":
					name = new GeneralName({ iPAddress: args[1] });
					break;
				case "id":
					name = new GeneralName({ registeredID: args[1] });
					break;
				case "upn":
					name = new GeneralName({ otherName: new OtherName({
						typeId: id_UPN,
						value: convert_AsnConvert.serialize(AsnUtf8StringConverter.toASN(args[1]))
					}) });
					break;
				case "url":
					assertASCII(args[1], "IA5String");
					name = new GeneralName({ uniformResourceIdentifier: args[1] });
					break;
				default: throw new Error("Cannot create GeneralName. Unsupported type of the name");
			}
		} else {
			name = args[0];
			options = args[1] ?? selfProducedParseOptions;
		}
		super(name, options);
	}
	onInit(asn) {
		if (asn.dNSName != void 0) {
			this.type = "dns";
			this.value = asn.dNSName;
		} else if (asn.rfc822Name != void 0) {
			this.type = EMAIL;
			this.value = asn.rfc822Name;
		} else if (asn.iPAddress != void 0) {
			this.type = "ip";
			this.value = asn.iPAddress;
		} else if (asn.uniformResourceIdentifier != void 0) {
			this.type = "url";
			this.value = asn.uniformResourceIdentifier;
		} else if (asn.registeredID != void 0) {
			this.type = "id";
			this.value = asn.registeredID;
		} else if (asn.directoryName != void 0) {
			this.type = "dn";
			this.value = new Name(asn.directoryName).toString();
		} else if (asn.otherName != void 0) {
			if (asn.otherName.typeId === id_GUID) {
				this.type = GUID;
				const guid = convert_AsnConvert.parse(asn.otherName.value, octet_string_OctetString, this.parseOptions);
				const matches = new RegExp(GUID_REGEX, "i").exec(encode(guid));
				if (!matches) throw new Error(ERR_GUID);
				this.value = matches.slice(1).map((o, i) => {
					if (i < 3) return encode(new Uint8Array(decode(o, hexOptions)).reverse());
					return o;
				}).join("-");
			} else if (asn.otherName.typeId === id_UPN) {
				this.type = "upn";
				this.value = convert_AsnConvert.parse(asn.otherName.value, DirectoryString, this.parseOptions).toString();
			} else throw new Error(ERR_GN_STRING_FORMAT);
		} else throw new Error(ERR_GN_STRING_FORMAT);
	}
	toJSON() {
		return {
			type: this.type,
			value: this.value
		};
	}
	toTextObject() {
		let type;
		switch (this.type) {
			case "dn":
			case "dns":
			case GUID:
			case "ip":
			case "id":
			case "upn":
			case "url":
				type = this.type.toUpperCase();
				break;
			case EMAIL:
				type = "Email";
				break;
			default: throw new Error("Unsupported GeneralName type");
		}
		let value = this.value;
		if (this.type === "id") value = OidSerializer.toString(value);
		return new TextObject(type, void 0, value);
	}
};
var build_GeneralNames = class extends AsnData {
	static {
		this.NAME = "GeneralNames";
	}
	constructor(params, options) {
		let names;
		let stored = selfProducedParseOptions;
		if (params instanceof GeneralNames) names = params;
		else if (Array.isArray(params)) {
			const items = [];
			for (const name of params) if (name instanceof GeneralName) items.push(name);
			else {
				const asnName = convert_AsnConvert.parse(new build_GeneralName(name.type, name.value).rawData, GeneralName, selfProducedParseOptions);
				items.push(asnName);
			}
			names = new GeneralNames(items);
		} else if (isBufferSource(params)) {
			names = convert_AsnConvert.parse(params, GeneralNames, options);
			stored = options ?? {};
		} else throw new Error("Cannot initialize GeneralNames. Incorrect incoming arguments");
		super(names, stored);
	}
	onInit(asn) {
		const items = [];
		for (const asnName of asn) {
			let name = null;
			try {
				name = new build_GeneralName(asnName, this.parseOptions);
			} catch {
				continue;
			}
			items.push(name);
		}
		this.items = items;
	}
	toJSON() {
		return this.items.map((o) => o.toJSON());
	}
	toTextObject() {
		const res = super.toTextObjectEmpty();
		for (const name of this.items) {
			const nameObj = name.toTextObject();
			let field = res[nameObj[TextObject.NAME]];
			if (!Array.isArray(field)) {
				field = [];
				res[nameObj[TextObject.NAME]] = field;
			}
			field.push(nameObj);
		}
		return res;
	}
};
// src/pem_converter.ts
const PEM_PADDING = "-----";
const PEM_BEGIN = `${PEM_PADDING}BEGIN `;
const PEM_END = `${PEM_PADDING}END `;
function matchBoundary(begin, end, minOffset = 0) {
	if (!begin.endsWith(PEM_PADDING) || !end.startsWith(PEM_END)) return;
	const limit = begin.length - 5;
	const first = begin.indexOf(PEM_BEGIN, minOffset);
	if (first < 0 || first + PEM_BEGIN.length >= limit) return;
	const type = begin.slice(first + PEM_BEGIN.length, limit);
	if (end.startsWith(type + PEM_PADDING, PEM_END.length)) return {
		type,
		offset: first
	};
	if (begin.indexOf(PEM_BEGIN, first + PEM_BEGIN.length) < 0) return;
	const maxLength = Math.min(type.length - 1, end.length - PEM_END.length - 5);
	if (maxLength <= 0) return;
	const expected = end.slice(PEM_END.length, PEM_END.length + maxLength);
	const prefixes = new Uint32Array(expected.length);
	for (let i = 1, length = 0; i < expected.length; i++) {
		while (length && expected[i] !== expected[length]) length = prefixes[length - 1];
		if (expected[i] === expected[length]) length++;
		prefixes[i] = length;
	}
	let length = 0;
	for (let i = first + PEM_BEGIN.length; i < limit; i++) {
		while (length && (length === expected.length || begin[i] !== expected[length])) length = prefixes[length - 1];
		if (begin[i] === expected[length]) length++;
	}
	while (length) {
		const offset = limit - length - PEM_BEGIN.length;
		if (offset >= minOffset && begin.startsWith(PEM_BEGIN, offset) && end.startsWith(PEM_PADDING, PEM_END.length + length)) return {
			type: begin.slice(limit - length, limit),
			offset
		};
		length = prefixes[length - 1];
	}
}
function isHeader(line) {
	const colon = line.indexOf(":");
	return colon > 0 && colon + 2 < line.length && line[colon + 1] === " ";
}
function scanPem(lines, firstOnly = false) {
	const ranges = [];
	let payload;
	let headerTail;
	let content;
	for (let i = lines.length - 1; i >= 0; i--) {
		const line = lines[i];
		if (content) {
			const boundary = matchBoundary(line, lines[content.end]);
			if (boundary) {
				ranges.push({
					...boundary,
					begin: i,
					body: content
				});
				if (firstOnly) return ranges;
			}
		}
		if (line.length && !/[^a-zA-Z0-9=+/]/.test(line)) {
			const end = payload?.end ?? (lines[i + 1]?.startsWith(PEM_END) ? i + 1 : void 0);
			payload = end === void 0 ? void 0 : {
				start: i,
				end
			};
			content = headerTail = payload;
		} else {
			if (!line.length) content = headerTail = payload;
			else if (isHeader(line)) content = headerTail;
			else if (line.length > 1 && line[0] === " ") content = void 0;
			else content = headerTail = void 0;
			payload = void 0;
		}
	}
	return ranges.reverse();
}
var PemConverter = class {
	static {
		this.CertificateTag = "CERTIFICATE";
	}
	static {
		this.CrlTag = "X509 CRL";
	}
	static {
		this.CertificateRequestTag = "CERTIFICATE REQUEST";
	}
	static {
		this.PublicKeyTag = "PUBLIC KEY";
	}
	static {
		this.PrivateKeyTag = "PRIVATE KEY";
	}
	static isPem(data) {
		return typeof data === "string" && scanPem(data.replace(/\r/g, "").split("\n"), true).length > 0;
	}
	static decodeWithHeaders(pem) {
		const lines = pem.replace(/\r/g, "").split("\n");
		const res = [];
		let previousEnd = -1;
		let previousEndOffset = 0;
		for (const range of scanPem(lines)) {
			if (range.begin < previousEnd) continue;
			const boundary = range.begin === previousEnd && range.offset < previousEndOffset ? matchBoundary(lines[range.begin], lines[range.body.end], previousEndOffset) : range;
			if (!boundary) continue;
			const pemStruct = {
				type: boundary.type,
				headers: [],
				rawData: toArrayBuffer(base64_decode(lines.slice(range.body.start, range.body.end).join("")))
			};
			let lastHeader = null;
			const valueParts = [];
			function finishHeader() {
				if (lastHeader) {
					lastHeader.value = valueParts.join("");
					pemStruct.headers.push(lastHeader);
					valueParts.length = 0;
				}
			}
			for (let i = range.begin + 1; i < range.body.start; i++) {
				const header = lines[i];
				if (!header) continue;
				const [key, value] = header.split(/:(.*)/);
				if (value === void 0) {
					if (!lastHeader) throw new Error("Cannot parse PEM string. Incorrect header value");
					valueParts.push(key.trim());
				} else {
					finishHeader();
					lastHeader = {
						key,
						value: ""
					};
					valueParts.push(value.trim());
				}
			}
			finishHeader();
			res.push(pemStruct);
			previousEnd = range.body.end;
			previousEndOffset = PEM_END.length + boundary.type.length + 5;
		}
		return res;
	}
	static decode(pem) {
		return this.decodeWithHeaders(pem).map((o) => o.rawData);
	}
	static decodeFirst(pem) {
		const items = this.decode(pem);
		if (!items.length) throw new RangeError("PEM string doesn't contain any objects");
		return items[0];
	}
	static encode(rawData, tag) {
		if (Array.isArray(rawData)) {
			const raws = new Array();
			if (tag) rawData.forEach((element) => {
				if (!isBufferSource(element)) throw new TypeError("Cannot encode array of BufferSource in PEM format. Not all items of the array are BufferSource");
				raws.push(this.encodeStruct({
					type: tag,
					rawData: toArrayBuffer(element)
				}));
			});
			else rawData.forEach((element) => {
				if (!("type" in element)) throw new TypeError("Cannot encode array of PemStruct in PEM format. Not all items of the array are PemStrut");
				raws.push(this.encodeStruct(element));
			});
			return raws.join("\n");
		} else {
			if (!tag) throw new Error("Required argument 'tag' is missed");
			return this.encodeStruct({
				type: tag,
				rawData: toArrayBuffer(rawData)
			});
		}
	}
	static encodeStruct(pem) {
		const upperCaseType = pem.type.toLocaleUpperCase();
		const res = [];
		res.push(`-----BEGIN ${upperCaseType}-----`);
		if (pem.headers?.length) {
			for (const header of pem.headers) res.push(`${header.key}: ${header.value}`);
			res.push("");
		}
		const base64Text = base64_encode(pem.rawData);
		for (let i = 0; i < base64Text.length; i += 64) res.push(base64Text.substring(i, i + 64));
		res.push(`-----END ${upperCaseType}-----`);
		return res.join("\n");
	}
};
// src/pem_data.ts
var PemData = class PemData extends AsnData {
	static isAsnEncoded(data) {
		return isBufferSource(data) || typeof data === "string";
	}
	static toArrayBuffer(raw) {
		if (typeof raw === "string") {
			if (PemConverter.isPem(raw)) return PemConverter.decode(raw)[0];
			else if (is(raw, hexOptions)) return toArrayBuffer(decode(raw, hexOptions));
			else if (base64_is(raw)) return toArrayBuffer(base64_decode(raw));
			else if (base64url_is(raw)) return toArrayBuffer(base64url_decode(raw));
			else throw new TypeError("Unsupported format of 'raw' argument. Must be one of DER, PEM, HEX, Base64, or Base4Url");
		} else {
			const buffer = toUint8Array(raw);
			if (buffer.length > 0 && buffer[0] === 48) return toArrayBuffer(raw);
			const stringRaw = binary_encode(raw);
			if (PemConverter.isPem(stringRaw)) return PemConverter.decode(stringRaw)[0];
			else if (is(stringRaw, hexOptions)) return toArrayBuffer(decode(stringRaw, hexOptions));
			else if (base64_is(stringRaw)) return toArrayBuffer(base64_decode(stringRaw));
			else if (base64url_is(stringRaw)) return toArrayBuffer(base64url_decode(stringRaw));
			throw new TypeError("Unsupported format of 'raw' argument. Must be one of DER, PEM, HEX, Base64, or Base4Url");
		}
	}
	constructor(...args) {
		if (PemData.isAsnEncoded(args[0])) super(PemData.toArrayBuffer(args[0]), args[1], args[2]);
		else super(args[0], args[1]);
	}
	toString(format = "pem") {
		switch (format) {
			case "pem": return PemConverter.encode(this.rawData, this.tag);
			default: return super.toString(format);
		}
	}
};
// src/public_key.ts
var PublicKey = class PublicKey extends PemData {
	static async create(data, crypto = cryptoProvider.get()) {
		if (data instanceof PublicKey) return data;
		else if (CryptoProvider.isCryptoKey(data)) {
			if (data.type !== "public") throw new TypeError("Public key is required");
			const spki = await crypto.subtle.exportKey("spki", data);
			return new PublicKey(spki);
		} else if (data.publicKey) return data.publicKey;
		else if (isBufferSource(data)) return new PublicKey(data);
		else throw new TypeError("Unsupported PublicKeyType");
	}
	constructor(param, options) {
		if (PemData.isAsnEncoded(param)) super(param, subject_public_key_info_SubjectPublicKeyInfo, options);
		else super(param, options);
		this.tag = PemConverter.PublicKeyTag;
	}
	async export(arg1, arg2, arg3) {
		let crypto;
		let keyUsages = ["verify"];
		let algorithm = {
			hash: "SHA-256",
			...this.algorithm
		};
		if (arg2) {
			algorithm = arg1;
			keyUsages = arg2;
			crypto = arg3;
		} else crypto = arg1;
		crypto ??= cryptoProvider.get();
		let raw = this.rawData;
		const asnSpki = convert_AsnConvert.parse(this.rawData, subject_public_key_info_SubjectPublicKeyInfo, this.parseOptions);
		if (asnSpki.algorithm.algorithm === id_RSASSA_PSS) raw = convertSpkiToRsaPkcs1(asnSpki, raw);
		return crypto.subtle.importKey("spki", raw, algorithm, true, keyUsages);
	}
	onInit(asn) {
		const algProv = cjs.container.resolve(diAlgorithmProvider);
		const algorithm = this.algorithm = algProv.toWebAlgorithm(asn.algorithm);
		switch (asn.algorithm.algorithm) {
			case id_rsaEncryption: {
				const rsaPublicKey = convert_AsnConvert.parse(asn.subjectPublicKey, RSAPublicKey, this.parseOptions);
				const modulus = toUint8Array(rsaPublicKey.modulus);
				algorithm.publicExponent = toUint8Array(rsaPublicKey.publicExponent);
				algorithm.modulusLength = (!modulus[0] ? modulus.slice(1) : modulus).byteLength << 3;
				break;
			}
		}
	}
	async getThumbprint(arg1, arg2) {
		let crypto;
		let algorithm = "SHA-1";
		if (arg1) {
			if (typeof arg1 === "object" && "subtle" in arg1) crypto = arg1;
			else {
				algorithm = arg1;
				crypto = arg2;
			}
		}
		crypto ??= cryptoProvider.get();
		return await crypto.subtle.digest(algorithm, this.rawData);
	}
	async getKeyIdentifier(arg1, arg2) {
		let crypto;
		let algorithm = "SHA-1";
		if (arg1) {
			if (typeof arg1 === "object" && "subtle" in arg1) crypto = arg1;
			else {
				algorithm = arg1;
				crypto = arg2;
			}
		}
		crypto ??= cryptoProvider.get();
		const asn = convert_AsnConvert.parse(this.rawData, subject_public_key_info_SubjectPublicKeyInfo, this.parseOptions);
		return await crypto.subtle.digest(algorithm, asn.subjectPublicKey);
	}
	toTextObject() {
		const obj = this.toTextObjectEmpty();
		const asn = convert_AsnConvert.parse(this.rawData, subject_public_key_info_SubjectPublicKeyInfo, this.parseOptions);
		obj["Algorithm"] = TextConverter.serializeAlgorithm(asn.algorithm);
		switch (asn.algorithm.algorithm) {
			case id_ecPublicKey:
				obj["EC Point"] = asn.subjectPublicKey;
				break;
			case id_rsaEncryption:
			default: obj["Raw Data"] = asn.subjectPublicKey;
		}
		return obj;
	}
};
function convertSpkiToRsaPkcs1(asnSpki, raw) {
	asnSpki.algorithm = new AlgorithmIdentifier({
		algorithm: id_rsaEncryption,
		parameters: null
	});
	raw = convert_AsnConvert.serialize(asnSpki);
	return raw;
}
// src/extensions/authority_key_identifier.ts
var AuthorityKeyIdentifierExtension = class AuthorityKeyIdentifierExtension extends Extension {
	static {
		this.NAME = "Authority Key Identifier";
	}
	static async create(param, critical = false, crypto = cryptoProvider.get()) {
		if ("name" in param && "serialNumber" in param) return new AuthorityKeyIdentifierExtension(param, critical);
		const id = await (await PublicKey.create(param, crypto)).getKeyIdentifier(crypto);
		return new AuthorityKeyIdentifierExtension(encode(id), critical);
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else if (typeof args[0] === "string") {
			const value = new AuthorityKeyIdentifier({ keyIdentifier: new KeyIdentifier(decode(args[0], hexOptions)) });
			super(id_ce_authorityKeyIdentifier, args[1], convert_AsnConvert.serialize(value));
		} else {
			const certId = args[0];
			const certIdName = certId.name instanceof build_GeneralNames ? convert_AsnConvert.parse(certId.name.rawData, GeneralNames, selfProducedParseOptions) : certId.name;
			const value = new AuthorityKeyIdentifier({
				authorityCertIssuer: certIdName,
				authorityCertSerialNumber: toArrayBuffer(decode(certId.serialNumber, hexOptions))
			});
			super(id_ce_authorityKeyIdentifier, args[1], convert_AsnConvert.serialize(value));
		}
	}
	onInit(asn) {
		super.onInit(asn);
		const aki = convert_AsnConvert.parse(asn.extnValue, AuthorityKeyIdentifier, this.parseOptions);
		if (aki.keyIdentifier) this.keyId = encode(aki.keyIdentifier);
		if (aki.authorityCertIssuer || aki.authorityCertSerialNumber) this.certId = {
			name: aki.authorityCertIssuer || [],
			serialNumber: aki.authorityCertSerialNumber ? encode(aki.authorityCertSerialNumber) : ""
		};
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		const asn = convert_AsnConvert.parse(this.value, AuthorityKeyIdentifier, this.parseOptions);
		if (asn.authorityCertIssuer) obj["Authority Issuer"] = new build_GeneralNames(asn.authorityCertIssuer).toTextObject();
		if (asn.authorityCertSerialNumber) obj["Authority Serial Number"] = asn.authorityCertSerialNumber;
		if (asn.keyIdentifier) obj[""] = asn.keyIdentifier;
		return obj;
	}
};
// src/extensions/basic_constraints.ts
var BasicConstraintsExtension = class extends Extension {
	static {
		this.NAME = "Basic Constraints";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			super(args[0], args[1]);
			const value = convert_AsnConvert.parse(this.value, BasicConstraints, this.parseOptions);
			this.ca = value.cA;
			this.pathLength = value.pathLenConstraint;
		} else {
			const value = new BasicConstraints({
				cA: args[0],
				pathLenConstraint: args[1]
			});
			super(id_ce_basicConstraints, args[2], convert_AsnConvert.serialize(value));
			this.ca = args[0];
			this.pathLength = args[1];
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		if (this.ca) obj["CA"] = this.ca;
		if (this.pathLength !== void 0) obj["Path Length"] = this.pathLength;
		return obj;
	}
};
// src/extensions/extended_key_usage.ts
let build_ExtendedKeyUsage = /* @__PURE__ */ function(ExtendedKeyUsage) {
	ExtendedKeyUsage["serverAuth"] = "1.3.6.1.5.5.7.3.1";
	ExtendedKeyUsage["clientAuth"] = "1.3.6.1.5.5.7.3.2";
	ExtendedKeyUsage["codeSigning"] = "1.3.6.1.5.5.7.3.3";
	ExtendedKeyUsage["emailProtection"] = "1.3.6.1.5.5.7.3.4";
	ExtendedKeyUsage["timeStamping"] = "1.3.6.1.5.5.7.3.8";
	ExtendedKeyUsage["ocspSigning"] = "1.3.6.1.5.5.7.3.9";
	return ExtendedKeyUsage;
}({});
var ExtendedKeyUsageExtension = class extends Extension {
	static {
		this.NAME = "Extended Key Usages";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			super(args[0], args[1]);
			const value = convert_AsnConvert.parse(this.value, ExtendedKeyUsage, this.parseOptions);
			this.usages = value.map((o) => o);
		} else {
			const value = new ExtendedKeyUsage(args[0]);
			super(id_ce_extKeyUsage, args[1], convert_AsnConvert.serialize(value));
			this.usages = args[0];
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj[""] = this.usages.map((o) => OidSerializer.toString(o)).join(", ");
		return obj;
	}
};
// src/extensions/key_usages.ts
let build_KeyUsageFlags = /* @__PURE__ */ function(KeyUsageFlags) {
	KeyUsageFlags[KeyUsageFlags["digitalSignature"] = 1] = "digitalSignature";
	KeyUsageFlags[KeyUsageFlags["nonRepudiation"] = 2] = "nonRepudiation";
	KeyUsageFlags[KeyUsageFlags["keyEncipherment"] = 4] = "keyEncipherment";
	KeyUsageFlags[KeyUsageFlags["dataEncipherment"] = 8] = "dataEncipherment";
	KeyUsageFlags[KeyUsageFlags["keyAgreement"] = 16] = "keyAgreement";
	KeyUsageFlags[KeyUsageFlags["keyCertSign"] = 32] = "keyCertSign";
	KeyUsageFlags[KeyUsageFlags["cRLSign"] = 64] = "cRLSign";
	KeyUsageFlags[KeyUsageFlags["encipherOnly"] = 128] = "encipherOnly";
	KeyUsageFlags[KeyUsageFlags["decipherOnly"] = 256] = "decipherOnly";
	return KeyUsageFlags;
}({});
var KeyUsagesExtension = class extends Extension {
	static {
		this.NAME = "Key Usages";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			super(args[0], args[1]);
			const value = convert_AsnConvert.parse(this.value, KeyUsage, this.parseOptions);
			this.usages = value.toNumber();
		} else {
			const value = new KeyUsage(args[0]);
			super(id_ce_keyUsage, args[1], convert_AsnConvert.serialize(value));
			this.usages = args[0];
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj[""] = convert_AsnConvert.parse(this.value, KeyUsage, this.parseOptions).toJSON().join(", ");
		return obj;
	}
};
// src/extensions/subject_key_identifier.ts
var SubjectKeyIdentifierExtension = class SubjectKeyIdentifierExtension extends Extension {
	static {
		this.NAME = "Subject Key Identifier";
	}
	static async create(publicKey, critical = false, crypto = cryptoProvider.get()) {
		const id = await (await PublicKey.create(publicKey, crypto)).getKeyIdentifier(crypto);
		return new SubjectKeyIdentifierExtension(encode(id), critical);
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			super(args[0], args[1]);
			const value = convert_AsnConvert.parse(this.value, SubjectKeyIdentifier, this.parseOptions);
			this.keyId = encode(value);
		} else {
			const identifier = typeof args[0] === "string" ? decode(args[0], hexOptions) : args[0];
			const value = new SubjectKeyIdentifier(identifier);
			super(id_ce_subjectKeyIdentifier, args[1], convert_AsnConvert.serialize(value));
			this.keyId = encode(identifier);
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj[""] = convert_AsnConvert.parse(this.value, SubjectKeyIdentifier, this.parseOptions);
		return obj;
	}
};
// src/extensions/subject_alt_name.ts
var SubjectAlternativeNameExtension = class extends Extension {
	static {
		this.NAME = "Subject Alternative Name";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else super(id_ce_subjectAltName, args[1], new build_GeneralNames(args[0] || []).rawData);
	}
	onInit(asn) {
		super.onInit(asn);
		const value = convert_AsnConvert.parse(asn.extnValue, SubjectAlternativeName, this.parseOptions);
		this.names = new build_GeneralNames(value);
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		const namesObj = this.names.toTextObject();
		for (const key in namesObj) obj[key] = namesObj[key];
		return obj;
	}
};
// src/extensions/extension_factory.ts
var ExtensionFactory = class {
	static {
		this.items = /* @__PURE__ */ new Map();
	}
	static register(id, type) {
		this.items.set(id, type);
	}
	static create(data, options) {
		const extension = new Extension(data, options);
		const Type = this.items.get(extension.type);
		if (Type) return new Type(data, options);
		return extension;
	}
};
// src/extensions/certificate_policy.ts
var CertificatePolicyExtension = class extends Extension {
	static {
		this.NAME = "Certificate Policies";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) {
			super(args[0], args[1]);
			const asnPolicies = convert_AsnConvert.parse(this.value, CertificatePolicies, this.parseOptions);
			this.policies = asnPolicies.map((o) => o.policyIdentifier);
		} else {
			const policies = args[0];
			const critical = args[1] ?? false;
			const value = new CertificatePolicies(policies.map((o) => new PolicyInformation({ policyIdentifier: o })));
			super(id_ce_certificatePolicies, critical, convert_AsnConvert.serialize(value));
			this.policies = policies;
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj["Policy"] = this.policies.map((o) => new TextObject("", {}, OidSerializer.toString(o)));
		return obj;
	}
};
ExtensionFactory.register(id_ce_certificatePolicies, CertificatePolicyExtension);
// src/extensions/crl_distribution_points.ts
var CRLDistributionPointsExtension = class extends Extension {
	static {
		this.NAME = "CRL Distribution Points";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else if (Array.isArray(args[0]) && typeof args[0][0] === "string") {
			const dps = args[0].map((url) => {
				assertASCII(url, "IA5String");
				return new DistributionPoint({ distributionPoint: new DistributionPointName({ fullName: [new GeneralName({ uniformResourceIdentifier: url })] }) });
			});
			const value = new CRLDistributionPoints(dps);
			super(id_ce_cRLDistributionPoints, args[1], convert_AsnConvert.serialize(value));
		} else {
			const value = new CRLDistributionPoints(args[0]);
			super(id_ce_cRLDistributionPoints, args[1], convert_AsnConvert.serialize(value));
		}
		this.distributionPoints ??= [];
	}
	onInit(asn) {
		super.onInit(asn);
		const crlExt = convert_AsnConvert.parse(asn.extnValue, CRLDistributionPoints, this.parseOptions);
		this.distributionPoints = crlExt;
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj["Distribution Point"] = this.distributionPoints.map((dp) => {
			const dpObj = new TextObject("");
			if (dp.distributionPoint?.fullName) dpObj[""] = dp.distributionPoint.fullName.map((name) => this.nameToString(name)).join(", ");
			if (dp.reasons) dpObj["Reasons"] = dp.reasons.toString();
			if (dp.cRLIssuer) dpObj["CRL Issuer"] = dp.cRLIssuer.map((issuer) => this.nameToString(issuer)).join(", ");
			return dpObj;
		});
		return obj;
	}
	nameToString(name) {
		try {
			return new build_GeneralName(name, this.parseOptions ?? {}).toString();
		} catch {
			return encode(convert_AsnConvert.serialize(name));
		}
	}
};
// src/extensions/authority_info_access.ts
var AuthorityInfoAccessExtension = class extends Extension {
	static {
		this.NAME = "Authority Info Access";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else if (args[0] instanceof AuthorityInfoAccessSyntax) {
			const value = new AuthorityInfoAccessSyntax(args[0]);
			super(id_pe_authorityInfoAccess, args[1], convert_AsnConvert.serialize(value));
		} else {
			const params = args[0];
			const value = new AuthorityInfoAccessSyntax();
			addAccessDescriptions(value, params, id_ad_ocsp, "ocsp");
			addAccessDescriptions(value, params, id_ad_caIssuers, "caIssuers");
			addAccessDescriptions(value, params, id_ad_timeStamping, "timeStamping");
			addAccessDescriptions(value, params, id_ad_caRepository, "caRepository");
			super(id_pe_authorityInfoAccess, args[1], convert_AsnConvert.serialize(value));
		}
		this.ocsp ??= [];
		this.caIssuers ??= [];
		this.timeStamping ??= [];
		this.caRepository ??= [];
	}
	onInit(asn) {
		super.onInit(asn);
		this.ocsp = [];
		this.caIssuers = [];
		this.timeStamping = [];
		this.caRepository = [];
		convert_AsnConvert.parse(asn.extnValue, AuthorityInfoAccessSyntax, this.parseOptions).forEach((accessDescription) => {
			switch (accessDescription.accessMethod) {
				case id_ad_ocsp:
					this.ocsp.push(new build_GeneralName(accessDescription.accessLocation));
					break;
				case id_ad_caIssuers:
					this.caIssuers.push(new build_GeneralName(accessDescription.accessLocation));
					break;
				case id_ad_timeStamping:
					this.timeStamping.push(new build_GeneralName(accessDescription.accessLocation));
					break;
				case id_ad_caRepository: this.caRepository.push(new build_GeneralName(accessDescription.accessLocation));
			}
		});
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		if (this.ocsp.length) addUrlsToObject(obj, "OCSP", this.ocsp);
		if (this.caIssuers.length) addUrlsToObject(obj, "CA Issuers", this.caIssuers);
		if (this.timeStamping.length) addUrlsToObject(obj, "Time Stamping", this.timeStamping);
		if (this.caRepository.length) addUrlsToObject(obj, "CA Repository", this.caRepository);
		return obj;
	}
};
function addUrlsToObject(obj, key, urls) {
	if (urls.length === 1) obj[key] = urls[0].toTextObject();
	else {
		const names = new TextObject("");
		urls.forEach((name, index) => {
			const nameObj = name.toTextObject();
			const indexedKey = `${nameObj[TextObject.NAME]} ${index + 1}`;
			let field = names[indexedKey];
			if (!Array.isArray(field)) {
				field = [];
				names[indexedKey] = field;
			}
			field.push(nameObj);
		});
		obj[key] = names;
	}
}
function addAccessDescriptions(value, params, method, key) {
	const items = params[key];
	if (items) (Array.isArray(items) ? items : [items]).forEach((url) => {
		if (typeof url === "string") url = new build_GeneralName("url", url);
		value.push(new AccessDescription({
			accessMethod: method,
			accessLocation: convert_AsnConvert.parse(url.rawData, GeneralName, selfProducedParseOptions)
		}));
	});
}
// src/extensions/issuer_alt_name.ts
var IssuerAlternativeNameExtension = class extends Extension {
	static {
		this.NAME = "Issuer Alternative Name";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else super(id_ce_issuerAltName, args[1], new build_GeneralNames(args[0] || []).rawData);
	}
	onInit(asn) {
		super.onInit(asn);
		const value = convert_AsnConvert.parse(asn.extnValue, GeneralNames, this.parseOptions);
		this.names = new build_GeneralNames(value);
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		const namesObj = this.names.toTextObject();
		for (const key in namesObj) obj[key] = namesObj[key];
		return obj;
	}
};
// src/attribute.ts
var build_Attribute = class Attribute extends AsnData {
	static {
		this.NAME = "Attribute";
	}
	constructor(...args) {
		let raw;
		let options;
		if (isBufferSource(args[0])) {
			raw = toArrayBuffer(args[0]);
			options = args[1];
		} else {
			const type = args[0];
			const values = Array.isArray(args[1]) ? args[1].map((o) => toArrayBuffer(o)) : [];
			raw = convert_AsnConvert.serialize(new attribute_Attribute({
				type,
				values
			}));
			options = selfProducedParseOptions;
		}
		super(raw, attribute_Attribute, options);
	}
	onInit(asn) {
		this.type = asn.type;
		this.values = asn.values;
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj["Value"] = this.values.map((o) => new TextObject("", { "": o }));
		return obj;
	}
	toTextObjectWithoutValue() {
		const obj = this.toTextObjectEmpty();
		if (obj[TextObject.NAME] === Attribute.NAME) obj[TextObject.NAME] = OidSerializer.toString(this.type);
		return obj;
	}
};
// src/attributes/challenge.ts
var ChallengePasswordAttribute = class extends build_Attribute {
	static {
		this.NAME = "Challenge Password";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else {
			const value = new ChallengePassword({ printableString: args[0] });
			super(id_pkcs9_at_challengePassword, [convert_AsnConvert.serialize(value)]);
		}
		this.password ??= "";
	}
	onInit(asn) {
		super.onInit(asn);
		if (this.values[0]) {
			const value = convert_AsnConvert.parse(this.values[0], ChallengePassword, this.parseOptions);
			this.password = value.toString();
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		obj[TextObject.VALUE] = this.password;
		return obj;
	}
};
// src/attributes/extensions.ts
var ExtensionsAttribute = class extends build_Attribute {
	static {
		this.NAME = "Extensions";
	}
	constructor(...args) {
		if (isBufferSource(args[0])) super(args[0], args[1]);
		else {
			const extensions = args[0];
			const value = new extension_Extensions();
			for (const extension of extensions) value.push(convert_AsnConvert.parse(extension.rawData, extension_Extension, selfProducedParseOptions));
			super(build_id_pkcs9_at_extensionRequest, [convert_AsnConvert.serialize(value)]);
		}
		this.items ??= [];
	}
	onInit(asn) {
		super.onInit(asn);
		if (this.values[0]) {
			const value = convert_AsnConvert.parse(this.values[0], extension_Extensions, this.parseOptions);
			this.items = value.map((o) => ExtensionFactory.create(convert_AsnConvert.serialize(o), this.parseOptions));
		}
	}
	toTextObject() {
		const obj = this.toTextObjectWithoutValue();
		const extensions = this.items.map((o) => o.toTextObject());
		for (const extension of extensions) obj[extension[TextObject.NAME]] = extension;
		return obj;
	}
};
// src/attributes/attribute_factory.ts
var AttributeFactory = class {
	static {
		this.items = /* @__PURE__ */ new Map();
	}
	static register(id, type) {
		this.items.set(id, type);
	}
	static create(data, options) {
		const attribute = new build_Attribute(data, options);
		const Type = this.items.get(attribute.type);
		if (Type) return new Type(data, options);
		return attribute;
	}
};
// src/asn_signature_formatter.ts
const diAsnSignatureFormatter = "crypto.signatureFormatter";
var AsnDefaultSignatureFormatter = class {
	toAsnSignature(algorithm, signature) {
		return toArrayBuffer(signature);
	}
	toWebSignature(algorithm, signature) {
		return toArrayBuffer(signature);
	}
};
// src/rsa_algorithm.ts
var _RsaAlgorithm;
let RsaAlgorithm = _RsaAlgorithm = class RsaAlgorithm {
	static createPssParams(hash, saltLength) {
		const hashAlgorithm = _RsaAlgorithm.getHashAlgorithm(hash);
		if (!hashAlgorithm) return null;
		return new RsaSaPssParams({
			hashAlgorithm,
			maskGenAlgorithm: new AlgorithmIdentifier({
				algorithm: id_mgf1,
				parameters: convert_AsnConvert.serialize(hashAlgorithm)
			}),
			saltLength
		});
	}
	static getHashAlgorithm(alg) {
		const algProv = cjs.container.resolve(diAlgorithmProvider);
		if (typeof alg === "string") return algProv.toAsnAlgorithm({ name: alg });
		if (typeof alg === "object" && alg && "name" in alg) return algProv.toAsnAlgorithm(alg);
		return null;
	}
	toAsnAlgorithm(alg) {
		switch (alg.name.toLowerCase()) {
			case "rsassa-pkcs1-v1_5":
				if ("hash" in alg) {
					let hash;
					if (typeof alg.hash === "string") hash = alg.hash;
					else if (alg.hash && typeof alg.hash === "object" && "name" in alg.hash && typeof alg.hash.name === "string") hash = alg.hash.name.toUpperCase();
					else throw new Error("Cannot get hash algorithm name");
					switch (hash.toLowerCase()) {
						case "sha-1": return new AlgorithmIdentifier({
							algorithm: id_sha1WithRSAEncryption,
							parameters: null
						});
						case "sha-256": return new AlgorithmIdentifier({
							algorithm: id_sha256WithRSAEncryption,
							parameters: null
						});
						case "sha-384": return new AlgorithmIdentifier({
							algorithm: id_sha384WithRSAEncryption,
							parameters: null
						});
						case "sha-512": return new AlgorithmIdentifier({
							algorithm: id_sha512WithRSAEncryption,
							parameters: null
						});
					}
				} else return new AlgorithmIdentifier({
					algorithm: id_rsaEncryption,
					parameters: null
				});
				break;
			case "rsa-pss": if ("hash" in alg) {
				if (!("saltLength" in alg && typeof alg.saltLength === "number")) throw new Error("Cannot get 'saltLength' from 'alg' argument");
				const pssParams = _RsaAlgorithm.createPssParams(alg.hash, alg.saltLength);
				if (!pssParams) throw new Error("Cannot create PSS parameters");
				return new AlgorithmIdentifier({
					algorithm: id_RSASSA_PSS,
					parameters: convert_AsnConvert.serialize(pssParams)
				});
			} else return new AlgorithmIdentifier({
				algorithm: id_RSASSA_PSS,
				parameters: null
			});
		}
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case id_rsaEncryption: return { name: "RSASSA-PKCS1-v1_5" };
			case id_sha1WithRSAEncryption: return {
				name: "RSASSA-PKCS1-v1_5",
				hash: { name: "SHA-1" }
			};
			case id_sha256WithRSAEncryption: return {
				name: "RSASSA-PKCS1-v1_5",
				hash: { name: "SHA-256" }
			};
			case id_sha384WithRSAEncryption: return {
				name: "RSASSA-PKCS1-v1_5",
				hash: { name: "SHA-384" }
			};
			case id_sha512WithRSAEncryption: return {
				name: "RSASSA-PKCS1-v1_5",
				hash: { name: "SHA-512" }
			};
			case id_RSASSA_PSS: if (alg.parameters) {
				const pssParams = convert_AsnConvert.parse(alg.parameters, RsaSaPssParams);
				return {
					name: "RSA-PSS",
					hash: cjs.container.resolve(diAlgorithmProvider).toWebAlgorithm(pssParams.hashAlgorithm),
					saltLength: pssParams.saltLength
				};
			} else return { name: "RSA-PSS" };
		}
		return null;
	}
};
RsaAlgorithm = _RsaAlgorithm = build_decorate([(0,cjs.injectable)()], RsaAlgorithm);
cjs.container.registerSingleton(diAlgorithm, RsaAlgorithm);
// src/sha_algorithm.ts
let ShaAlgorithm = class ShaAlgorithm {
	toAsnAlgorithm(alg) {
		switch (alg.name.toLowerCase()) {
			case "sha-1": return new AlgorithmIdentifier({ algorithm: id_sha1 });
			case "sha-256": return new AlgorithmIdentifier({ algorithm: id_sha256 });
			case "sha-384": return new AlgorithmIdentifier({ algorithm: id_sha384 });
			case "sha-512": return new AlgorithmIdentifier({ algorithm: id_sha512 });
		}
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case id_sha1: return { name: "SHA-1" };
			case id_sha256: return { name: "SHA-256" };
			case id_sha384: return { name: "SHA-384" };
			case id_sha512: return { name: "SHA-512" };
		}
		return null;
	}
};
ShaAlgorithm = build_decorate([(0,cjs.injectable)()], ShaAlgorithm);
cjs.container.registerSingleton(diAlgorithm, ShaAlgorithm);
// src/ec_signature_formatter.ts
var AsnEcSignatureFormatter = class AsnEcSignatureFormatter {
	static {
		this.namedCurveSize = /* @__PURE__ */ new Map();
	}
	static {
		this.defaultNamedCurveSize = 32;
	}
	addPadding(pointSize, data) {
		const bytes = toUint8Array(data);
		const res = new Uint8Array(pointSize);
		res.set(bytes, pointSize - bytes.length);
		return res.buffer;
	}
	removePadding(data, positive = false) {
		let bytes = toUint8Array(data);
		for (let i = 0; i < bytes.length; i++) {
			if (!bytes[i]) continue;
			bytes = bytes.slice(i);
			break;
		}
		if (positive && bytes[0] > 127) {
			const result = new Uint8Array(bytes.length + 1);
			result.set(bytes, 1);
			return result.buffer;
		}
		return bytes.buffer;
	}
	toAsnSignature(algorithm, signature) {
		if (algorithm.name === "ECDSA") {
			const namedCurve = algorithm.namedCurve;
			const pointSize = AsnEcSignatureFormatter.namedCurveSize.get(namedCurve) || AsnEcSignatureFormatter.defaultNamedCurveSize;
			const ecSignature = new ECDSASigValue();
			const uint8Signature = toUint8Array(signature);
			ecSignature.r = this.removePadding(uint8Signature.slice(0, pointSize), true);
			ecSignature.s = this.removePadding(uint8Signature.slice(pointSize, pointSize + pointSize), true);
			return convert_AsnConvert.serialize(ecSignature);
		}
		return null;
	}
	toWebSignature(algorithm, signature) {
		if (algorithm.name === "ECDSA") {
			const ecSigValue = convert_AsnConvert.parse(signature, ECDSASigValue);
			const namedCurve = algorithm.namedCurve;
			const pointSize = AsnEcSignatureFormatter.namedCurveSize.get(namedCurve) || AsnEcSignatureFormatter.defaultNamedCurveSize;
			const r = this.addPadding(pointSize, this.removePadding(ecSigValue.r));
			const s = this.addPadding(pointSize, this.removePadding(ecSigValue.s));
			return concat_concat(r, s);
		}
		return null;
	}
};
// src/ed_algorithm.ts
const idX25519 = "1.3.101.110";
const idX448 = "1.3.101.111";
const idEd25519 = "1.3.101.112";
const idEd448 = "1.3.101.113";
let EdAlgorithm = class EdAlgorithm {
	toAsnAlgorithm(alg) {
		let algorithm = null;
		switch (alg.name.toLowerCase()) {
			case "ed25519":
				algorithm = idEd25519;
				break;
			case "x25519":
				algorithm = idX25519;
				break;
			case "eddsa":
				switch (alg.namedCurve.toLowerCase()) {
					case "ed25519":
						algorithm = idEd25519;
						break;
					case "ed448": algorithm = idEd448;
				}
				break;
			case "ecdh-es": switch (alg.namedCurve.toLowerCase()) {
				case "x25519":
					algorithm = idX25519;
					break;
				case "x448": algorithm = idX448;
			}
		}
		if (algorithm) return new AlgorithmIdentifier({ algorithm });
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case idEd25519: return { name: "Ed25519" };
			case idEd448: return {
				name: "EdDSA",
				namedCurve: "Ed448"
			};
			case idX25519: return { name: "X25519" };
			case idX448: return {
				name: "ECDH-ES",
				namedCurve: "X448"
			};
		}
		return null;
	}
};
EdAlgorithm = build_decorate([(0,cjs.injectable)()], EdAlgorithm);
cjs.container.registerSingleton(diAlgorithm, EdAlgorithm);
// src/ml_dsa_algorithm.ts
let MlDsaAlgorithm = class MlDsaAlgorithm {
	toAsnAlgorithm(alg) {
		let algorithm = null;
		switch (alg.name.toLowerCase()) {
			case "ml-dsa-44":
				algorithm = id_ml_dsa_44;
				break;
			case "ml-dsa-65":
				algorithm = id_ml_dsa_65;
				break;
			case "ml-dsa-87": algorithm = id_ml_dsa_87;
		}
		if (algorithm) return new AlgorithmIdentifier({ algorithm });
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case id_ml_dsa_44: return { name: "ML-DSA-44" };
			case id_ml_dsa_65: return { name: "ML-DSA-65" };
			case id_ml_dsa_87: return { name: "ML-DSA-87" };
		}
		return null;
	}
};
MlDsaAlgorithm = build_decorate([(0,cjs.injectable)()], MlDsaAlgorithm);
cjs.container.registerSingleton(diAlgorithm, MlDsaAlgorithm);
// src/slh_dsa_algorithm.ts
let SlhDsaAlgorithm = class SlhDsaAlgorithm {
	toAsnAlgorithm(alg) {
		let algorithm = null;
		switch (alg.name.toLowerCase()) {
			case "slh-dsa-sha2-128s":
				algorithm = id_slh_dsa_sha2_128s;
				break;
			case "slh-dsa-sha2-128f":
				algorithm = id_slh_dsa_sha2_128f;
				break;
			case "slh-dsa-sha2-192s":
				algorithm = id_slh_dsa_sha2_192s;
				break;
			case "slh-dsa-sha2-192f":
				algorithm = id_slh_dsa_sha2_192f;
				break;
			case "slh-dsa-sha2-256s":
				algorithm = id_slh_dsa_sha2_256s;
				break;
			case "slh-dsa-sha2-256f":
				algorithm = id_slh_dsa_sha2_256f;
				break;
			case "slh-dsa-shake-128s":
				algorithm = id_slh_dsa_shake_128s;
				break;
			case "slh-dsa-shake-128f":
				algorithm = id_slh_dsa_shake_128f;
				break;
			case "slh-dsa-shake-192s":
				algorithm = id_slh_dsa_shake_192s;
				break;
			case "slh-dsa-shake-192f":
				algorithm = id_slh_dsa_shake_192f;
				break;
			case "slh-dsa-shake-256s":
				algorithm = id_slh_dsa_shake_256s;
				break;
			case "slh-dsa-shake-256f": algorithm = id_slh_dsa_shake_256f;
		}
		if (algorithm) return new AlgorithmIdentifier({ algorithm });
		return null;
	}
	toWebAlgorithm(alg) {
		switch (alg.algorithm) {
			case id_slh_dsa_sha2_128s: return { name: "SLH-DSA-SHA2-128s" };
			case id_slh_dsa_sha2_128f: return { name: "SLH-DSA-SHA2-128f" };
			case id_slh_dsa_sha2_192s: return { name: "SLH-DSA-SHA2-192s" };
			case id_slh_dsa_sha2_192f: return { name: "SLH-DSA-SHA2-192f" };
			case id_slh_dsa_sha2_256s: return { name: "SLH-DSA-SHA2-256s" };
			case id_slh_dsa_sha2_256f: return { name: "SLH-DSA-SHA2-256f" };
			case id_slh_dsa_shake_128s: return { name: "SLH-DSA-SHAKE-128s" };
			case id_slh_dsa_shake_128f: return { name: "SLH-DSA-SHAKE-128f" };
			case id_slh_dsa_shake_192s: return { name: "SLH-DSA-SHAKE-192s" };
			case id_slh_dsa_shake_192f: return { name: "SLH-DSA-SHAKE-192f" };
			case id_slh_dsa_shake_256s: return { name: "SLH-DSA-SHAKE-256s" };
			case id_slh_dsa_shake_256f: return { name: "SLH-DSA-SHAKE-256f" };
		}
		return null;
	}
};
SlhDsaAlgorithm = build_decorate([(0,cjs.injectable)()], SlhDsaAlgorithm);
cjs.container.registerSingleton(diAlgorithm, SlhDsaAlgorithm);
// src/pkcs10_cert_req.ts
var Pkcs10CertificateRequest = class extends PemData {
	static {
		this.NAME = "PKCS#10 Certificate Request";
	}
	#tbs;
	#subjectName;
	#subject;
	#signatureAlgorithm;
	#signature;
	#publicKey;
	#attributes;
	#extensions;
	get subjectName() {
		if (!this.#subjectName) this.#subjectName = new Name(this.asn.certificationRequestInfo.subject);
		return this.#subjectName;
	}
	get subject() {
		if (!this.#subject) this.#subject = this.subjectName.toString();
		return this.#subject;
	}
	get signatureAlgorithm() {
		if (!this.#signatureAlgorithm) {
			const algProv = cjs.container.resolve(diAlgorithmProvider);
			this.#signatureAlgorithm = algProv.toWebAlgorithm(this.asn.signatureAlgorithm);
		}
		return this.#signatureAlgorithm;
	}
	get signature() {
		if (!this.#signature) this.#signature = this.asn.signature;
		return this.#signature;
	}
	get publicKey() {
		if (!this.#publicKey) this.#publicKey = new PublicKey(this.asn.certificationRequestInfo.subjectPKInfo, this.parseOptions);
		return this.#publicKey;
	}
	get attributes() {
		if (!this.#attributes) this.#attributes = this.asn.certificationRequestInfo.attributes.map((o) => AttributeFactory.create(convert_AsnConvert.serialize(o), this.parseOptions));
		return this.#attributes;
	}
	get extensions() {
		if (!this.#extensions) {
			this.#extensions = [];
			const extensions = this.getAttribute(build_id_pkcs9_at_extensionRequest);
			if (extensions instanceof ExtensionsAttribute) this.#extensions = extensions.items;
		}
		return this.#extensions;
	}
	get tbs() {
		if (!this.#tbs) this.#tbs = this.asn.certificationRequestInfoRaw || convert_AsnConvert.serialize(this.asn.certificationRequestInfo);
		return this.#tbs;
	}
	constructor(param, options) {
		const args = PemData.isAsnEncoded(param) ? [
			param,
			certification_request_CertificationRequest,
			options
		] : [param, options];
		super(args[0], args[1], args[2]);
		this.tag = PemConverter.CertificateRequestTag;
	}
	onInit(_asn) {}
	getAttribute(type) {
		for (const attr of this.attributes) if (attr.type === type) return attr;
		return null;
	}
	getAttributes(type) {
		return this.attributes.filter((o) => o.type === type);
	}
	getExtension(type) {
		for (const ext of this.extensions) if (ext.type === type) return ext;
		return null;
	}
	getExtensions(type) {
		return this.extensions.filter((o) => o.type === type);
	}
	async verify(crypto = cryptoProvider.get()) {
		const algorithm = {
			...this.publicKey.algorithm,
			...this.signatureAlgorithm
		};
		const publicKey = await this.publicKey.export(algorithm, ["verify"], crypto);
		const signatureFormatters = cjs.container.resolveAll(diAsnSignatureFormatter).reverse();
		let signature = null;
		for (const signatureFormatter of signatureFormatters) {
			signature = signatureFormatter.toWebSignature(algorithm, this.signature);
			if (signature) break;
		}
		if (!signature) throw Error("Cannot convert WebCrypto signature value to ASN.1 format");
		return await crypto.subtle.verify(this.signatureAlgorithm, publicKey, signature, this.tbs);
	}
	toTextObject() {
		const obj = this.toTextObjectEmpty();
		const req = convert_AsnConvert.parse(this.rawData, certification_request_CertificationRequest, this.parseOptions);
		const tbs = req.certificationRequestInfo;
		const data = new TextObject("", {
			Version: `${Version[tbs.version]} (${tbs.version})`,
			Subject: this.subject,
			"Subject Public Key Info": this.publicKey
		});
		if (this.attributes.length) {
			const attrs = new TextObject("");
			for (const ext of this.attributes) {
				const attrObj = ext.toTextObject();
				attrs[attrObj[TextObject.NAME]] = attrObj;
			}
			data["Attributes"] = attrs;
		}
		obj["Data"] = data;
		obj["Signature"] = new TextObject("", {
			Algorithm: TextConverter.serializeAlgorithm(req.signatureAlgorithm),
			"": req.signature
		});
		return obj;
	}
};
// src/pkcs10_cert_req_generator.ts
var Pkcs10CertificateRequestGenerator = class {
	static async create(params, crypto = cryptoProvider.get()) {
		if (!params.keys.privateKey) throw new Error("Bad field 'keys' in 'params' argument. 'privateKey' is empty");
		if (!params.keys.publicKey) throw new Error("Bad field 'keys' in 'params' argument. 'publicKey' is empty");
		const spki = await crypto.subtle.exportKey("spki", params.keys.publicKey);
		const asnReq = new CertificationRequest({ certificationRequestInfo: new CertificationRequestInfo({ subjectPKInfo: AsnConvert.parse(spki, SubjectPublicKeyInfo, selfProducedParseOptions) }) });
		if (params.name) {
			const name = params.name instanceof Name ? params.name : new Name(params.name);
			asnReq.certificationRequestInfo.subject = AsnConvert.parse(name.toArrayBuffer(), Name$1, selfProducedParseOptions);
		}
		if (params.attributes) for (const o of params.attributes) asnReq.certificationRequestInfo.attributes.push(AsnConvert.parse(o.rawData, Attribute$1, selfProducedParseOptions));
		if (params.extensions && params.extensions.length) {
			const attr = new Attribute$1({ type: id_pkcs9_at_extensionRequest });
			const extensions = new Extensions();
			for (const o of params.extensions) extensions.push(AsnConvert.parse(o.rawData, Extension$1, selfProducedParseOptions));
			attr.values.push(AsnConvert.serialize(extensions));
			asnReq.certificationRequestInfo.attributes.push(attr);
		}
		const signingAlgorithm = {
			...params.signingAlgorithm,
			...params.keys.privateKey.algorithm
		};
		asnReq.signatureAlgorithm = container.resolve(diAlgorithmProvider).toAsnAlgorithm(signingAlgorithm);
		const tbs = AsnConvert.serialize(asnReq.certificationRequestInfo);
		const signature = await crypto.subtle.sign(signingAlgorithm, params.keys.privateKey, tbs);
		const signatureFormatters = container.resolveAll(diAsnSignatureFormatter).reverse();
		let asnSignature = null;
		for (const signatureFormatter of signatureFormatters) {
			asnSignature = signatureFormatter.toAsnSignature(signingAlgorithm, signature);
			if (asnSignature) break;
		}
		if (!asnSignature) throw Error("Cannot convert WebCrypto signature value to ASN.1 format");
		asnReq.signature = asnSignature;
		return new Pkcs10CertificateRequest(AsnConvert.serialize(asnReq), selfProducedParseOptions);
	}
};
// src/x509_cert.ts
let getCertificateChainData;
var X509Certificate = class extends PemData {
	static {
		this.NAME = "Certificate";
	}
	static {
		getCertificateChainData = (certificate) => ({
			extensions: certificate.asn.tbsCertificate.extensions,
			parseOptions: certificate.parseOptions
		});
	}
	#tbs;
	#serialNumber;
	#subjectName;
	#subject;
	#issuerName;
	#issuer;
	#notBefore;
	#notAfter;
	#signatureAlgorithm;
	#signature;
	#extensions;
	#publicKey;
	get publicKey() {
		if (!this.#publicKey) this.#publicKey = new PublicKey(this.asn.tbsCertificate.subjectPublicKeyInfo, this.parseOptions);
		return this.#publicKey;
	}
	get serialNumber() {
		if (!this.#serialNumber) this.#serialNumber = getCertificateSerialNumber(this.asn.tbsCertificate.serialNumber);
		return this.#serialNumber;
	}
	get subjectName() {
		if (!this.#subjectName) this.#subjectName = new Name(this.asn.tbsCertificate.subject);
		return this.#subjectName;
	}
	get subject() {
		if (!this.#subject) this.#subject = this.subjectName.toString();
		return this.#subject;
	}
	get issuerName() {
		if (!this.#issuerName) this.#issuerName = new Name(this.asn.tbsCertificate.issuer);
		return this.#issuerName;
	}
	get issuer() {
		if (!this.#issuer) this.#issuer = this.issuerName.toString();
		return this.#issuer;
	}
	get notBefore() {
		if (!this.#notBefore) {
			const notBefore = this.asn.tbsCertificate.validity.notBefore.utcTime || this.asn.tbsCertificate.validity.notBefore.generalTime;
			if (!notBefore) throw new Error("Cannot get 'notBefore' value");
			this.#notBefore = notBefore;
		}
		return this.#notBefore;
	}
	get notAfter() {
		if (!this.#notAfter) {
			const notAfter = this.asn.tbsCertificate.validity.notAfter.utcTime || this.asn.tbsCertificate.validity.notAfter.generalTime;
			if (!notAfter) throw new Error("Cannot get 'notAfter' value");
			this.#notAfter = notAfter;
		}
		return this.#notAfter;
	}
	get signatureAlgorithm() {
		if (!this.#signatureAlgorithm) {
			const algProv = cjs.container.resolve(diAlgorithmProvider);
			this.#signatureAlgorithm = algProv.toWebAlgorithm(this.asn.signatureAlgorithm);
		}
		return this.#signatureAlgorithm;
	}
	get signature() {
		if (!this.#signature) this.#signature = this.asn.signatureValue;
		return this.#signature;
	}
	get extensions() {
		if (!this.#extensions) {
			this.#extensions = [];
			if (this.asn.tbsCertificate.extensions) this.#extensions = this.asn.tbsCertificate.extensions.map((o) => ExtensionFactory.create(convert_AsnConvert.serialize(o), this.parseOptions));
		}
		return this.#extensions;
	}
	get tbs() {
		if (!this.#tbs) this.#tbs = this.asn.tbsCertificateRaw || convert_AsnConvert.serialize(this.asn.tbsCertificate);
		return this.#tbs;
	}
	constructor(param, options) {
		const args = PemData.isAsnEncoded(param) ? [
			param,
			Certificate,
			options
		] : [param, options];
		super(args[0], args[1], args[2]);
		this.tag = PemConverter.CertificateTag;
	}
	onInit(_asn) {}
	getExtension(type) {
		for (const ext of this.extensions) if (typeof type === "string") {
			if (ext.type === type) return ext;
		} else if (ext instanceof type) return ext;
		return null;
	}
	getExtensions(type) {
		return this.extensions.filter((o) => {
			if (typeof type === "string") return o.type === type;
			else return o instanceof type;
		});
	}
	async verify(params = {}, crypto = cryptoProvider.get()) {
		let keyAlgorithm;
		let publicKey;
		const paramsKey = params.publicKey;
		try {
			if (!paramsKey) {
				keyAlgorithm = {
					...this.publicKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await this.publicKey.export(keyAlgorithm, ["verify"], crypto);
			} else if ("publicKey" in paramsKey) {
				keyAlgorithm = {
					...paramsKey.publicKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await paramsKey.publicKey.export(keyAlgorithm, ["verify"], crypto);
			} else if (paramsKey instanceof PublicKey) {
				keyAlgorithm = {
					...paramsKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await paramsKey.export(keyAlgorithm, ["verify"], crypto);
			} else if (isBufferSource(paramsKey)) {
				const key = new PublicKey(paramsKey);
				keyAlgorithm = {
					...key.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await key.export(keyAlgorithm, ["verify"], crypto);
			} else {
				keyAlgorithm = {
					...paramsKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = paramsKey;
			}
		} catch {
			return false;
		}
		const signatureFormatters = cjs.container.resolveAll(diAsnSignatureFormatter).reverse();
		let signature = null;
		for (const signatureFormatter of signatureFormatters) {
			signature = signatureFormatter.toWebSignature(keyAlgorithm, this.signature);
			if (signature) break;
		}
		if (!signature) throw Error("Cannot convert ASN.1 signature value to WebCrypto format");
		const ok = await crypto.subtle.verify(this.signatureAlgorithm, publicKey, signature, this.tbs);
		if (params.signatureOnly) return ok;
		else {
			const time = (params.date || /* @__PURE__ */ new Date()).getTime();
			return ok && this.notBefore.getTime() < time && time < this.notAfter.getTime();
		}
	}
	async getThumbprint(arg1, arg2) {
		let crypto;
		let algorithm = "SHA-1";
		if (arg1) {
			if (typeof arg1 === "object" && "subtle" in arg1) crypto = arg1;
			else {
				algorithm = arg1;
				crypto = arg2;
			}
		}
		crypto ??= cryptoProvider.get();
		return await crypto.subtle.digest(algorithm, this.rawData);
	}
	async isSelfSigned(crypto = cryptoProvider.get()) {
		return this.subjectName.matchingKey === this.issuerName.matchingKey && await this.verify({ signatureOnly: true }, crypto);
	}
	toTextObject() {
		const obj = this.toTextObjectEmpty();
		const cert = convert_AsnConvert.parse(this.rawData, Certificate, this.parseOptions);
		const tbs = cert.tbsCertificate;
		const data = new TextObject("", {
			Version: `${Version[tbs.version]} (${tbs.version})`,
			"Serial Number": tbs.serialNumber,
			"Signature Algorithm": TextConverter.serializeAlgorithm(tbs.signature),
			Issuer: this.issuer,
			Validity: new TextObject("", {
				"Not Before": tbs.validity.notBefore.getTime(),
				"Not After": tbs.validity.notAfter.getTime()
			}),
			Subject: this.subject,
			"Subject Public Key Info": this.publicKey
		});
		if (tbs.issuerUniqueID) data["Issuer Unique ID"] = tbs.issuerUniqueID;
		if (tbs.subjectUniqueID) data["Subject Unique ID"] = tbs.subjectUniqueID;
		if (this.extensions.length) {
			const extensions = new TextObject("");
			for (const ext of this.extensions) {
				const extObj = ext.toTextObject();
				extensions[extObj[TextObject.NAME]] = extObj;
			}
			data["Extensions"] = extensions;
		}
		obj["Data"] = data;
		obj["Signature"] = new TextObject("", {
			Algorithm: TextConverter.serializeAlgorithm(cert.signatureAlgorithm),
			"": cert.signatureValue
		});
		return obj;
	}
};
function isCertificate(value) {
	if (!value || typeof value !== "object") return false;
	const certificate = value;
	const hasMember = (name, accepts) => {
		for (let owner = value; owner; owner = Object.getPrototypeOf(owner)) {
			const descriptor = Object.getOwnPropertyDescriptor(owner, name);
			if (descriptor) return typeof descriptor.get === "function" || "value" in descriptor && accepts(descriptor.value);
		}
		return false;
	};
	return typeof certificate.getExtension === "function" && typeof certificate.verify === "function" && hasMember("subject", (member) => typeof member === "string") && hasMember("issuer", (member) => typeof member === "string") && hasMember("publicKey", (member) => !!member && typeof member === "object" && "export" in member && typeof member.export === "function") && hasMember("signatureAlgorithm", (member) => !!member && typeof member === "object");
}
// src/x509_certs.ts
var X509Certificates = class extends Array {
	#options;
	constructor(param, options) {
		super();
		if (PemData.isAsnEncoded(param)) this.import(param, options);
		else if (isCertificate(param)) this.push(param);
		else if (Array.isArray(param)) for (const item of param) this.push(item);
	}
	export(format) {
		const signedData = new SignedData();
		signedData.version = 1;
		signedData.encapContentInfo.eContentType = id_data;
		signedData.encapContentInfo.eContent = new EncapsulatedContent({ single: new octet_string_OctetString() });
		signedData.certificates = new CertificateSet(this.map((o) => new CertificateChoices({ certificate: convert_AsnConvert.parse(o.rawData, Certificate, this.#options) })));
		const cms = new ContentInfo({
			contentType: id_signedData,
			content: convert_AsnConvert.serialize(signedData)
		});
		const raw = convert_AsnConvert.serialize(cms);
		if (format === "raw") return raw;
		return this.toString(format);
	}
	import(data, options) {
		const raw = PemData.toArrayBuffer(data);
		const cms = convert_AsnConvert.parse(raw, ContentInfo, options);
		assertSingleAsnElement(raw);
		if (cms.contentType !== id_signedData) throw new TypeError("Cannot parse CMS package. Incoming data is not a SignedData object.");
		const signedData = convert_AsnConvert.parse(cms.content, SignedData, options);
		const certificates = [];
		for (const item of signedData.certificates || []) if (item.certificate) certificates.push(new X509Certificate(item.certificate, options));
		this.clear();
		for (const certificate of certificates) this.push(certificate);
		this.#options = options;
	}
	clear() {
		while (this.pop());
	}
	toString(format = "pem") {
		const raw = this.export("raw");
		switch (format) {
			case "pem": return PemConverter.encode(raw, "CMS");
			case "pem-chain": return this.map((o) => o.toString("pem")).join("\n");
			case "asn": return convert_AsnConvert.toString(raw, this.#options);
			case "hex": return encode(raw);
			case "base64": return base64_encode(raw);
			case "base64url": return base64url_encode(raw);
			case "text": return TextConverter.serialize(this.toTextObject());
			default: throw TypeError("Argument 'format' is unsupported value");
		}
	}
	toTextObject() {
		const contentInfo = convert_AsnConvert.parse(this.export("raw"), ContentInfo, this.#options);
		const signedData = convert_AsnConvert.parse(contentInfo.content, SignedData, this.#options);
		const certificates = this.map((certificate) => {
			return (certificate instanceof X509Certificate ? certificate : new X509Certificate(certificate.rawData, this.#options)).toTextObject();
		});
		return new TextObject("X509Certificates", {
			"Content Type": OidSerializer.toString(contentInfo.contentType),
			Content: new TextObject("", {
				Version: `${CMSVersion[signedData.version]} (${signedData.version})`,
				Certificates: new TextObject("", { Certificate: certificates })
			})
		});
	}
};
// src/x509_chain_builder.ts
var X509ChainBuildError = class extends Error {
	constructor(params) {
		const { code, rejections = [], rejectionsTruncated = false, limit } = params;
		super(code === "NO_PATH" ? "Cannot build a certificate chain to a trusted anchor. No path found." : `Cannot build a certificate chain to a trusted anchor. Limit exceeded: ${limit}.`);
		this.name = "X509ChainBuildError";
		this.code = code;
		this.limit = limit;
		this.rejections = Object.freeze(rejections.slice(0, 64).map((item) => Object.freeze({ ...item })));
		this.rejectionsTruncated = rejectionsTruncated || rejections.length > 64;
	}
};
function monotonicTime() {
	return globalThis.performance?.now?.() ?? 0;
}
function capParseLimit(limit, maximum) {
	return limit !== void 0 && limit < maximum ? limit : maximum;
}
function chainExtensionParseOptions(options) {
	const berOptions = options?.berOptions;
	return { berOptions: {
		...berOptions,
		maxDepth: capParseLimit(berOptions?.maxDepth, 100),
		maxNodes: capParseLimit(berOptions?.maxNodes, 1e4),
		maxContentLength: capParseLimit(berOptions?.maxContentLength, 16777216),
		parseEmbedded: false
	} };
}
var ChainBuildContext = class {
	constructor(params, legacy = false) {
		this.legacy = legacy;
		this.limits = { ...X509ChainBuilder.defaultLimits };
		this.inputs = /* @__PURE__ */ new Map();
		this.steps = 0;
		this.work = 0;
		this.sliceStartedAt = monotonicTime();
		this.signal = params.signal;
		this.signal?.throwIfAborted();
		for (const name of [
			"maxDepth",
			"maxSearchSteps",
			"maxCertificates",
			"maxTotalBytes",
			"maxVerificationBytes",
			"maxVerificationAttempts"
		]) {
			const value = params.limits?.[name];
			if (value !== void 0) {
				if (!Number.isSafeInteger(value) || value <= 0) throw new RangeError(`${name} must be a positive safe integer.`);
				this.limits[name] = value;
			}
		}
		this.remainingBytes = this.limits.maxTotalBytes;
		this.remainingVerificationBytes = this.limits.maxVerificationBytes;
		this.remainingVerificationAttempts = this.limits.maxVerificationAttempts;
	}
	limitExceeded(limit) {
		const error = new X509ChainBuildError({
			code: "LIMIT_EXCEEDED",
			limit
		});
		if (this.legacy) error.message = `Cannot build a certificate chain. Limit exceeded: ${limit}.`;
		return error;
	}
	checkCertificateCount(count) {
		this.signal?.throwIfAborted();
		if (count > this.limits.maxCertificates) throw this.limitExceeded("maxCertificates");
	}
	get hasSearchSteps() {
		return this.steps < this.limits.maxSearchSteps;
	}
	takeStep() {
		if (!this.hasSearchSteps) return false;
		this.steps++;
		return true;
	}
	checkpoint() {
		this.signal?.throwIfAborted();
		const elapsed = monotonicTime() - this.sliceStartedAt;
		if (++this.work === (this.signal ? 64 : 512) || elapsed >= 10) {
			this.work = 0;
			return new Promise((resolve) => setTimeout(resolve, 0)).then(() => {
				this.signal?.throwIfAborted();
				this.sliceStartedAt = monotonicTime();
			});
		}
		return this.signal ? Promise.resolve() : void 0;
	}
	charge(certificate, rawData) {
		this.signal?.throwIfAborted();
		const data = this.inputs.get(certificate);
		rawData ??= data?.rawData ?? certificate.rawData;
		this.signal?.throwIfAborted();
		if (rawData.byteLength > this.remainingBytes) throw this.limitExceeded("maxTotalBytes");
		this.remainingBytes -= rawData.byteLength;
		if (!data) this.inputs.set(certificate, {
			rawData,
			keys: {}
		});
	}
	getRawData(certificate) {
		return this.inputs.get(certificate).rawData;
	}
	chargeVerification(child, issuer) {
		this.signal?.throwIfAborted();
		if (!this.remainingVerificationAttempts) return "maxVerificationAttempts";
		const bytes = this.getRawData(child).byteLength + (issuer ? this.getRawData(issuer).byteLength : 0);
		if (bytes > this.remainingVerificationBytes) return "maxVerificationBytes";
		this.remainingVerificationAttempts--;
		this.remainingVerificationBytes -= bytes;
	}
	readForeignCertificate(data) {
		if (!data.foreignCertificate) try {
			data.foreignCertificate = { tbs: convert_AsnConvert.parse(data.rawData, Certificate, { berOptions: { parseEmbedded: false } }).tbsCertificate };
		} catch (error) {
			this.signal?.throwIfAborted();
			if (!(error instanceof Error) || error.name === "X509ChainBuildError" || error.name === "AbortError") throw error;
			data.foreignCertificate = { error };
		}
		this.signal?.throwIfAborted();
		return data.foreignCertificate;
	}
	getForeignTbs(data) {
		const result = this.readForeignCertificate(data);
		if ("error" in result) throw result.error;
		return result.tbs;
	}
	canReadPoolCertificate(certificate) {
		return certificate instanceof X509Certificate || "tbs" in this.readForeignCertificate(this.inputs.get(certificate));
	}
	getNameKey(certificate, field) {
		const data = this.inputs.get(certificate);
		const key = data.keys[field];
		if (key !== void 0) return key;
		const localName = certificate instanceof X509Certificate ? certificate[`${field}Name`] : void 0;
		const name = localName instanceof Name ? localName : new Name(this.getForeignTbs(data)[field]);
		return data.keys[field] = name.matchingKey;
	}
	findExtension(certificate, oid) {
		const data = this.inputs.get(certificate);
		const cache = data.extensionWrappers ??= /* @__PURE__ */ new Map();
		let result = cache.get(oid);
		if (!result) {
			const source = certificate instanceof X509Certificate ? getCertificateChainData(certificate) : { extensions: this.getForeignTbs(data).extensions };
			result = {
				wrapper: source.extensions?.find(({ extnID }) => extnID === oid),
				parseOptions: source.parseOptions
			};
			cache.set(oid, result);
		}
		return result;
	}
	getExtension(certificate, oid) {
		const data = this.inputs.get(certificate);
		const cache = data.extensions ??= /* @__PURE__ */ new Map();
		let result = cache.get(oid);
		if (!result) {
			try {
				const { wrapper, parseOptions } = this.findExtension(certificate, oid);
				result = { extension: wrapper ? ExtensionFactory.create(convert_AsnConvert.serialize(wrapper), chainExtensionParseOptions(parseOptions)) : null };
			} catch (error) {
				result = { error };
			}
			cache.set(oid, result);
		}
		if ("error" in result) throw result.error;
		return result.extension;
	}
};
function canSignCertificates(rawData) {
	try {
		const { tbsCertificate } = convert_AsnConvert.parse(rawData, Certificate);
		for (const { extnID, extnValue } of tbsCertificate.extensions ?? []) if (extnID === id_ce_basicConstraints) {
			if (!convert_AsnConvert.parse(extnValue, BasicConstraints).cA) return false;
		} else if (extnID === id_ce_keyUsage) {
			const { value, unusedBits } = convert_AsnConvert.parse(extnValue, KeyUsage);
			if (value.byteLength * 8 - unusedBits <= 5 || !(new Uint8Array(value)[0] & 4)) return false;
		}
		return true;
	} catch {
		return false;
	}
}
var X509ChainBuilder = class {
	static {
		this.defaultLimits = Object.freeze({
			maxDepth: 16,
			maxSearchSteps: 1e4,
			maxCertificates: 1024,
			maxTotalBytes: 4194304,
			maxVerificationBytes: 67108864,
			maxVerificationAttempts: 128
		});
	}
	constructor(params = {}) {
		this.certificates = [];
		if (params.certificates) this.certificates = params.certificates;
	}
	async build(cert, crypto = cryptoProvider.get(), params = {}) {
		const context = new ChainBuildContext(params, true);
		const certificates = this.certificates;
		context.checkCertificateCount(1 + certificates.length);
		return buildChain(cert, certificates.slice(), context, crypto);
	}
	async buildToAnchor(cert, params, crypto = cryptoProvider.get()) {
		const input = params?.trustAnchors;
		if (input == null || Array.isArray(input) && !input.length) throw new TypeError("At least one trust anchor is required.");
		const context = new ChainBuildContext(params);
		const certificates = this.certificates;
		context.checkCertificateCount(1 + certificates.length + (Array.isArray(input) ? input.length : 1));
		const anchors = Array.isArray(input) ? input.slice() : [input];
		return buildChainToAnchor(cert, certificates.slice(), anchors, params.checkIssuerConstraints ?? false, context, crypto);
	}
};
async function chargeInputs(cert, certificates, context, anchors = []) {
	const { signal } = context;
	const trusted = [];
	context.charge(cert);
	for (const [index, anchor] of anchors.entries()) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		if (!isCertificate(anchor)) throw new TypeError(`trustAnchors[${index}] must be an X509Certificate.`);
		const rawData = anchor.rawData;
		if (!isBufferSource(rawData)) throw new TypeError(`trustAnchors[${index}] must be an X509Certificate.`);
		context.charge(anchor, rawData);
		trusted.push(anchor);
	}
	for (const certificate of certificates) {
		const pause = context.checkpoint();
		if (pause) await pause;
		context.charge(certificate);
	}
	return trusted;
}
async function buildChain(cert, certificates, context, crypto) {
	await chargeInputs(cert, certificates, context);
	const { limits, signal } = context;
	signal?.throwIfAborted();
	const chain = new X509Certificates([cert]);
	const visited = /* @__PURE__ */ new Set([encode(context.getRawData(cert))]);
	let depth = 1;
	let current = cert;
	for (;;) {
		const issuer = await findIssuer(current, certificates, context, crypto);
		signal?.throwIfAborted();
		if (!issuer) return chain;
		const id = encode(context.getRawData(issuer));
		if (visited.has(id)) throw new Error("Cannot build a certificate chain. Circular dependency.");
		if (depth === limits.maxDepth) throw context.limitExceeded("maxDepth");
		visited.add(id);
		chain.push(issuer);
		current = issuer;
		depth++;
	}
}
async function findIssuer(cert, certificates, context, crypto) {
	const { signal } = context;
	const issuerKey = context.getNameKey(cert, "issuer");
	if (context.getNameKey(cert, "subject") === issuerKey) {
		const limit = context.chargeVerification(cert);
		if (limit) throw context.limitExceeded(limit);
		try {
			if (await cert.verify({ signatureOnly: true }, crypto)) return null;
		} finally {
			signal?.throwIfAborted();
		}
	}
	const akiExt = context.getExtension(cert, id_ce_authorityKeyIdentifier);
	let akiName;
	for (const item of certificates) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		if (!context.takeStep()) throw context.limitExceeded("maxSearchSteps");
		if (!context.canReadPoolCertificate(item) || context.getNameKey(item, "subject") !== issuerKey) continue;
		if (akiExt?.keyId) {
			const skiExt = context.getExtension(item, id_ce_subjectKeyIdentifier);
			if (skiExt && skiExt.keyId !== akiExt.keyId) continue;
		} else if (akiExt?.certId) {
			const { wrapper: san } = context.findExtension(item, id_ce_subjectAltName);
			if (san && (akiExt.certId.serialNumber !== item.serialNumber || !equal_equal(akiName ??= convert_AsnConvert.serialize(akiExt.certId.name), san.extnValue.buffer))) continue;
		}
		const limit = context.chargeVerification(cert, item);
		if (limit) throw context.limitExceeded(limit);
		if ((await verifyConnection(cert, item, crypto, signal)).ok) return item;
	}
	return null;
}
function nextCandidate(frame) {
	const { group, matches } = frame;
	if (!group) return;
	if (frame.nextAnchor < group.anchors.length) return group.anchors[frame.nextAnchor++];
	if (matches && frame.nextMatch < matches.length) return matches[frame.nextMatch++];
	const index = matches ? group.keyIdIndex : void 0;
	if (index && frame.nextUnidentified < index.unidentified.length) return index.unidentified[frame.nextUnidentified++];
	const issuers = index?.identified ?? group.issuers;
	if (frame.nextIssuer < issuers.length) {
		const issuer = issuers[frame.nextIssuer++];
		if (issuer === matches?.[frame.skipMatch]) {
			frame.skipMatch++;
			return null;
		}
		return issuer;
	}
}
function getKeyIdHint(certificate, oid, context) {
	try {
		return context.getExtension(certificate, oid)?.keyId;
	} catch {}
}
async function indexIssuerKeyIds(group, context) {
	const byKeyId = /* @__PURE__ */ new Map();
	const unidentified = [];
	const identified = [];
	for (const issuer of group.issuers) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			context.signal?.throwIfAborted();
		}
		const ski = getKeyIdHint(issuer.certificate, id_ce_subjectKeyIdentifier, context);
		if (ski) {
			identified.push(issuer);
			const matches = byKeyId.get(ski);
			if (matches) matches.push(issuer);
			else byKeyId.set(ski, [issuer]);
		} else unidentified.push(issuer);
	}
	return {
		byKeyId,
		unidentified,
		identified
	};
}
async function verifyConnection(child, issuer, crypto, signal) {
	signal?.throwIfAborted();
	try {
		const algorithm = {
			...issuer.publicKey.algorithm,
			...child.signatureAlgorithm
		};
		const publicKey = await issuer.publicKey.export(algorithm, ["verify"], crypto);
		signal?.throwIfAborted();
		const ok = await child.verify({
			publicKey,
			signatureOnly: true
		}, crypto);
		signal?.throwIfAborted();
		return ok ? { ok: true } : {
			ok: false,
			reason: "SIGNATURE_INVALID"
		};
	} catch (cause) {
		signal?.throwIfAborted();
		return {
			ok: false,
			reason: "VERIFICATION_ERROR",
			cause
		};
	}
}
async function buildChainToAnchor(cert, certificates, anchors, checkIssuerConstraints, context, crypto) {
	const trusted = await chargeInputs(cert, certificates, context, anchors);
	const { limits, signal } = context;
	signal?.throwIfAborted();
	const nodes = /* @__PURE__ */ new Map();
	const add = (certificate, source) => {
		const id = encode(context.getRawData(certificate));
		let node = nodes.get(id);
		if (!node) {
			if (source === "pool" && !context.canReadPoolCertificate(certificate)) return;
			node = {
				certificate,
				id,
				anchor: source === "anchor"
			};
			nodes.set(id, node);
		} else if (source === "anchor") node.anchor = true;
		return node;
	};
	const start = add(cert, "start");
	for (const anchor of trusted) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		add(anchor, "anchor");
	}
	if (start.anchor) {
		signal?.throwIfAborted();
		return new X509Certificates([cert]);
	}
	for (const certificate of certificates) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		add(certificate, "pool");
	}
	const bySubject = /* @__PURE__ */ new Map();
	for (const node of nodes.values()) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		const subject = context.getNameKey(node.certificate, "subject");
		let group = bySubject.get(subject);
		if (!group) {
			group = {
				anchors: [],
				issuers: []
			};
			bySubject.set(subject, group);
		}
		(node.anchor ? group.anchors : group.issuers).push(node);
	}
	const byDer = (a, b) => a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
	for (const group of bySubject.values()) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		if (group.anchors.length > 1) group.anchors.sort(byDer);
		if (group.issuers.length > 1) group.issuers.sort(byDer);
	}
	const frame = (node) => {
		return {
			node,
			group: bySubject.get(context.getNameKey(node.certificate, "issuer")),
			nextAnchor: 0,
			nextMatch: 0,
			nextUnidentified: 0,
			nextIssuer: 0,
			skipMatch: 0
		};
	};
	const rejections = [];
	let truncated = false;
	const reject = (event) => {
		if (rejections.length < 64) rejections.push(event);
		else truncated = true;
	};
	const failure = (limit) => new X509ChainBuildError(limit ? {
		code: "LIMIT_EXCEEDED",
		limit,
		rejections,
		rejectionsTruncated: truncated
	} : {
		code: "NO_PATH",
		rejections,
		rejectionsTruncated: truncated
	});
	const verified = /* @__PURE__ */ new Map();
	const verify = async (child, issuer) => {
		let cache = verified.get(child);
		if (!cache) {
			cache = /* @__PURE__ */ new Map();
			verified.set(child, cache);
		}
		let result = cache.get(issuer);
		if (!result) {
			const limit = context.chargeVerification(child.certificate, issuer.certificate);
			if (limit) throw failure(limit);
			result = await verifyConnection(child.certificate, issuer.certificate, crypto, signal);
			signal?.throwIfAborted();
			cache.set(issuer, result);
		}
		return result;
	};
	const path = [start];
	const active = new Set(path);
	const stack = [frame(start)];
	let depthExceeded = false;
	while (stack.length) {
		const pause = context.checkpoint();
		if (pause) {
			await pause;
			signal?.throwIfAborted();
		}
		const current = stack[stack.length - 1];
		const { group } = current;
		if (group && group.issuers.length > 1 && current.nextAnchor === group.anchors.length && !current.matches && current.nextIssuer === 0) {
			if (!context.hasSearchSteps) throw failure("maxSearchSteps");
			const aki = getKeyIdHint(current.node.certificate, id_ce_authorityKeyIdentifier, context);
			if (aki) {
				group.keyIdIndex ??= await indexIssuerKeyIds(group, context);
				signal?.throwIfAborted();
				current.matches = group.keyIdIndex.byKeyId.get(aki) ?? [];
			}
		}
		const issuer = nextCandidate(current);
		if (issuer === null) continue;
		if (!issuer) {
			if (!current.group) reject({
				certificate: current.node.certificate,
				reason: "NO_ISSUER"
			});
			stack.pop();
			active.delete(current.node);
			path.pop();
			continue;
		}
		if (!context.takeStep()) throw failure("maxSearchSteps");
		const event = {
			certificate: current.node.certificate,
			candidate: issuer.certificate
		};
		if (active.has(issuer)) {
			reject({
				...event,
				reason: "CYCLE"
			});
			continue;
		}
		if (checkIssuerConstraints && !(issuer.canSignCertificates ??= canSignCertificates(context.getRawData(issuer.certificate)))) {
			reject({
				...event,
				reason: "VERIFICATION_ERROR",
				cause: /* @__PURE__ */ new Error("Candidate issuer does not satisfy Basic Constraints or Key Usage requirements.")
			});
			continue;
		}
		const result = await verify(current.node, issuer);
		signal?.throwIfAborted();
		if (!result.ok) {
			reject({
				...event,
				reason: result.reason,
				cause: result.cause
			});
			continue;
		}
		if (path.length === limits.maxDepth) {
			depthExceeded = true;
			reject({
				...event,
				reason: "DEPTH"
			});
			continue;
		}
		path.push(issuer);
		if (issuer.anchor) return new X509Certificates(path.map((node) => node.certificate));
		active.add(issuer);
		stack.push(frame(issuer));
	}
	throw failure(depthExceeded ? "maxDepth" : void 0);
}
// src/x509_cert_generator.ts
var X509CertificateGenerator = class {
	static async createSelfSigned(params, crypto = cryptoProvider.get()) {
		if (!params.keys.privateKey) throw new Error("Bad field 'keys' in 'params' argument. 'privateKey' is empty");
		if (!params.keys.publicKey) throw new Error("Bad field 'keys' in 'params' argument. 'publicKey' is empty");
		return this.create({
			serialNumber: params.serialNumber,
			subject: params.name,
			issuer: params.name,
			notBefore: params.notBefore,
			notAfter: params.notAfter,
			publicKey: params.keys.publicKey,
			signingKey: params.keys.privateKey,
			signingAlgorithm: params.signingAlgorithm,
			extensions: params.extensions
		}, crypto);
	}
	static async create(params, crypto = cryptoProvider.get()) {
		let spki;
		let spkiOptions = selfProducedParseOptions;
		if (params.publicKey instanceof PublicKey) spki = params.publicKey.rawData;
		else if ("publicKey" in params.publicKey) spki = params.publicKey.publicKey.rawData;
		else if (isBufferSource(params.publicKey)) {
			spki = params.publicKey;
			spkiOptions = void 0;
		} else spki = await crypto.subtle.exportKey("spki", params.publicKey);
		const serialNumber = generateCertificateSerialNumber(params.serialNumber, crypto);
		const notBefore = params.notBefore || /* @__PURE__ */ new Date();
		const notAfter = params.notAfter || new Date(notBefore.getTime() + 31536e6);
		const asnX509 = new Certificate({ tbsCertificate: new TBSCertificate({
			version: Version.v3,
			serialNumber,
			validity: new Validity({
				notBefore,
				notAfter
			}),
			extensions: new extension_Extensions(params.extensions?.map((o) => convert_AsnConvert.parse(o.rawData, extension_Extension, selfProducedParseOptions)) || []),
			subjectPublicKeyInfo: convert_AsnConvert.parse(spki, subject_public_key_info_SubjectPublicKeyInfo, spkiOptions)
		}) });
		if (params.subject) {
			const name = params.subject instanceof Name ? params.subject : new Name(params.subject);
			asnX509.tbsCertificate.subject = convert_AsnConvert.parse(name.toArrayBuffer(), name_Name, selfProducedParseOptions);
		}
		if (params.issuer) {
			const name = params.issuer instanceof Name ? params.issuer : new Name(params.issuer);
			asnX509.tbsCertificate.issuer = convert_AsnConvert.parse(name.toArrayBuffer(), name_Name, selfProducedParseOptions);
		}
		const defaultSigningAlgorithm = { hash: "SHA-256" };
		const signatureAlgorithm = "signingKey" in params ? {
			...defaultSigningAlgorithm,
			...params.signingAlgorithm,
			...params.signingKey.algorithm
		} : {
			...defaultSigningAlgorithm,
			...params.signingAlgorithm
		};
		const algProv = cjs.container.resolve(diAlgorithmProvider);
		asnX509.tbsCertificate.signature = asnX509.signatureAlgorithm = algProv.toAsnAlgorithm(signatureAlgorithm);
		const tbs = convert_AsnConvert.serialize(asnX509.tbsCertificate);
		const signatureValue = "signingKey" in params ? await crypto.subtle.sign(signatureAlgorithm, params.signingKey, tbs) : params.signature;
		const signatureFormatters = cjs.container.resolveAll(diAsnSignatureFormatter).reverse();
		let asnSignature = null;
		for (const signatureFormatter of signatureFormatters) {
			asnSignature = signatureFormatter.toAsnSignature(signatureAlgorithm, signatureValue);
			if (asnSignature) break;
		}
		if (!asnSignature) throw Error("Cannot convert ASN.1 signature value to WebCrypto format");
		asnX509.signatureValue = asnSignature;
		return new X509Certificate(convert_AsnConvert.serialize(asnX509), selfProducedParseOptions);
	}
};
// src/x509_crl_entry.ts
let X509CrlReason = /* @__PURE__ */ function(X509CrlReason) {
	X509CrlReason[X509CrlReason["unspecified"] = 0] = "unspecified";
	X509CrlReason[X509CrlReason["keyCompromise"] = 1] = "keyCompromise";
	X509CrlReason[X509CrlReason["cACompromise"] = 2] = "cACompromise";
	X509CrlReason[X509CrlReason["affiliationChanged"] = 3] = "affiliationChanged";
	X509CrlReason[X509CrlReason["superseded"] = 4] = "superseded";
	X509CrlReason[X509CrlReason["cessationOfOperation"] = 5] = "cessationOfOperation";
	X509CrlReason[X509CrlReason["certificateHold"] = 6] = "certificateHold";
	X509CrlReason[X509CrlReason["removeFromCRL"] = 8] = "removeFromCRL";
	X509CrlReason[X509CrlReason["privilegeWithdrawn"] = 9] = "privilegeWithdrawn";
	X509CrlReason[X509CrlReason["aACompromise"] = 10] = "aACompromise";
	return X509CrlReason;
}({});
var X509CrlEntry = class extends AsnData {
	#serialNumber;
	#revocationDate;
	#reason;
	#invalidity;
	#extensions;
	get serialNumber() {
		if (!this.#serialNumber) this.#serialNumber = getCertificateSerialNumber(this.asn.userCertificate);
		return this.#serialNumber;
	}
	get revocationDate() {
		if (!this.#revocationDate) this.#revocationDate = this.asn.revocationDate.getTime();
		return this.#revocationDate;
	}
	get reason() {
		if (this.#reason === void 0) this.extensions;
		return this.#reason;
	}
	get invalidity() {
		if (this.#invalidity === void 0) this.extensions;
		return this.#invalidity;
	}
	get extensions() {
		if (!this.#extensions) {
			this.#extensions = [];
			if (this.asn.crlEntryExtensions) this.#extensions = this.asn.crlEntryExtensions.map((o) => {
				const extension = ExtensionFactory.create(convert_AsnConvert.serialize(o), this.parseOptions);
				switch (extension.type) {
					case id_ce_cRLReasons:
						if (this.#reason === void 0) this.#reason = convert_AsnConvert.parse(extension.value, CRLReason, this.parseOptions).reason;
						break;
					case id_ce_invalidityDate: if (this.#invalidity === void 0) this.#invalidity = convert_AsnConvert.parse(extension.value, InvalidityDate, this.parseOptions).value;
				}
				return extension;
			});
		}
		return this.#extensions;
	}
	constructor(...args) {
		let raw;
		let options;
		if (isBufferSource(args[0])) {
			raw = toArrayBuffer(args[0]);
			options = args[1];
		} else if (typeof args[0] === "string") {
			const extensions = args[2];
			options = selfProducedParseOptions;
			raw = convert_AsnConvert.serialize(new tbs_cert_list_RevokedCertificate({
				userCertificate: normalizeCertificateSerialNumber(args[0]),
				revocationDate: new time_Time(args[1]),
				crlEntryExtensions: extensions?.length ? extensions.map((o) => convert_AsnConvert.parse(o.rawData, extension_Extension, selfProducedParseOptions)) : void 0
			}));
		} else if (args[0] instanceof tbs_cert_list_RevokedCertificate) {
			raw = args[0];
			options = args[1];
		}
		if (!raw) throw new TypeError("Cannot create X509CrlEntry instance. Wrong constructor arguments.");
		const superArgs = raw instanceof tbs_cert_list_RevokedCertificate ? [raw, options] : [
			raw,
			tbs_cert_list_RevokedCertificate,
			options
		];
		super(superArgs[0], superArgs[1], superArgs[2]);
	}
	onInit(_asn) {}
};
// src/x509_crl.ts
var X509Crl = class extends PemData {
	#tbs;
	#signatureAlgorithm;
	#issuerName;
	#thisUpdate;
	#nextUpdate;
	#entries;
	#extensions;
	get version() {
		return this.asn.tbsCertList.version;
	}
	get signatureAlgorithm() {
		if (!this.#signatureAlgorithm) {
			const algProv = cjs.container.resolve(diAlgorithmProvider);
			this.#signatureAlgorithm = algProv.toWebAlgorithm(this.asn.signatureAlgorithm);
		}
		return this.#signatureAlgorithm;
	}
	get signature() {
		return this.asn.signature;
	}
	get issuer() {
		return this.issuerName.toString();
	}
	get issuerName() {
		if (!this.#issuerName) this.#issuerName = new Name(this.asn.tbsCertList.issuer);
		return this.#issuerName;
	}
	get thisUpdate() {
		if (!this.#thisUpdate) {
			const thisUpdate = this.asn.tbsCertList.thisUpdate.getTime();
			if (!thisUpdate) throw new Error("Cannot get 'thisUpdate' value");
			this.#thisUpdate = thisUpdate;
		}
		return this.#thisUpdate;
	}
	get nextUpdate() {
		if (this.#nextUpdate === void 0) this.#nextUpdate = this.asn.tbsCertList.nextUpdate?.getTime() || void 0;
		return this.#nextUpdate;
	}
	get entries() {
		if (!this.#entries) this.#entries = this.asn.tbsCertList.revokedCertificates?.map((o) => new X509CrlEntry(o, this.parseOptions)) || [];
		return this.#entries;
	}
	get extensions() {
		if (!this.#extensions) {
			this.#extensions = [];
			if (this.asn.tbsCertList.crlExtensions) this.#extensions = this.asn.tbsCertList.crlExtensions.map((o) => ExtensionFactory.create(convert_AsnConvert.serialize(o), this.parseOptions));
		}
		return this.#extensions;
	}
	get tbs() {
		if (!this.#tbs) this.#tbs = this.asn.tbsCertListRaw || convert_AsnConvert.serialize(this.asn.tbsCertList);
		return this.#tbs;
	}
	get tbsCertListSignatureAlgorithm() {
		return this.asn.tbsCertList.signature;
	}
	get certListSignatureAlgorithm() {
		return this.asn.signatureAlgorithm;
	}
	constructor(param, options) {
		const args = PemData.isAsnEncoded(param) ? [
			param,
			CertificateList,
			options
		] : [param, options];
		super(args[0], args[1], args[2]);
		this.tag = PemConverter.CrlTag;
	}
	onInit(_asn) {}
	getExtension(type) {
		for (const ext of this.extensions) if (typeof type === "string") {
			if (ext.type === type) return ext;
		} else if (ext instanceof type) return ext;
		return null;
	}
	getExtensions(type) {
		return this.extensions.filter((o) => {
			if (typeof type === "string") return o.type === type;
			else return o instanceof type;
		});
	}
	async verify(params, crypto = cryptoProvider.get()) {
		if (!this.certListSignatureAlgorithm.isEqual(this.tbsCertListSignatureAlgorithm)) throw new Error("algorithm identifier in the sequence tbsCertList and CertificateList mismatch");
		let keyAlgorithm;
		let publicKey;
		const paramsKey = params.publicKey;
		try {
			if (paramsKey instanceof X509Certificate) {
				keyAlgorithm = {
					...paramsKey.publicKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await paramsKey.publicKey.export(keyAlgorithm, ["verify"]);
			} else if (paramsKey instanceof PublicKey) {
				keyAlgorithm = {
					...paramsKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = await paramsKey.export(keyAlgorithm, ["verify"]);
			} else {
				keyAlgorithm = {
					...paramsKey.algorithm,
					...this.signatureAlgorithm
				};
				publicKey = paramsKey;
			}
		} catch {
			return false;
		}
		const signatureFormatters = cjs.container.resolveAll(diAsnSignatureFormatter).reverse();
		let signature = null;
		for (const signatureFormatter of signatureFormatters) {
			signature = signatureFormatter.toWebSignature(keyAlgorithm, this.signature);
			if (signature) break;
		}
		if (!signature) throw Error("Cannot convert ASN.1 signature value to WebCrypto format");
		return await crypto.subtle.verify(this.signatureAlgorithm, publicKey, signature, this.tbs);
	}
	async getThumbprint(arg1, arg2) {
		let crypto;
		let algorithm = "SHA-1";
		if (arg1) {
			if (typeof arg1 === "object" && "subtle" in arg1) crypto = arg1;
			else {
				algorithm = arg1;
				crypto = arg2;
			}
		}
		crypto ??= cryptoProvider.get();
		return await crypto.subtle.digest(algorithm, this.rawData);
	}
	findRevoked(certOrSerialNumber) {
		const serialBuffer = normalizeCertificateSerialNumber(typeof certOrSerialNumber === "string" ? certOrSerialNumber : certOrSerialNumber.serialNumber);
		for (const revoked of this.asn.tbsCertList.revokedCertificates || []) if (equal_equal(revoked.userCertificate, serialBuffer)) return new X509CrlEntry(convert_AsnConvert.serialize(revoked), this.parseOptions);
		return null;
	}
};
// src/x509_crl_generator.ts
var X509CrlGenerator = class {
	static async create(params, crypto = cryptoProvider.get()) {
		const name = params.issuer instanceof Name ? params.issuer : new Name(params.issuer);
		const asnX509Crl = new asn1X509.CertificateList({ tbsCertList: new asn1X509.TBSCertList({
			version: asn1X509.Version.v2,
			issuer: AsnConvert.parse(name.toArrayBuffer(), asn1X509.Name, selfProducedParseOptions),
			thisUpdate: new Time(params.thisUpdate || /* @__PURE__ */ new Date())
		}) });
		if (params.nextUpdate) asnX509Crl.tbsCertList.nextUpdate = new Time(params.nextUpdate);
		if (params.extensions && params.extensions.length) asnX509Crl.tbsCertList.crlExtensions = new asn1X509.Extensions(params.extensions.map((o) => AsnConvert.parse(o.rawData, asn1X509.Extension, selfProducedParseOptions)) || []);
		if (params.entries && params.entries.length) {
			asnX509Crl.tbsCertList.revokedCertificates = [];
			for (const entry of params.entries) {
				const userCertificate = normalizeCertificateSerialNumber(entry.serialNumber);
				if (asnX509Crl.tbsCertList.revokedCertificates.findIndex((cert) => equal(cert.userCertificate, userCertificate)) > -1) throw new Error(`Certificate serial number ${entry.serialNumber} already exists in tbsCertList`);
				const revokedCert = new RevokedCertificate({
					userCertificate,
					revocationDate: new Time(entry.revocationDate || /* @__PURE__ */ new Date())
				});
				if ("extensions" in entry && entry.extensions?.length) revokedCert.crlEntryExtensions = entry.extensions.map((o) => AsnConvert.parse(o.rawData, asn1X509.Extension, selfProducedParseOptions));
				else revokedCert.crlEntryExtensions = [];
				if (!(entry instanceof X509CrlEntry)) {
					if (entry.reason) revokedCert.crlEntryExtensions.push(new asn1X509.Extension({
						extnID: asn1X509.id_ce_cRLReasons,
						critical: false,
						extnValue: new OctetString(AsnConvert.serialize(new asn1X509.CRLReason(entry.reason)))
					}));
					if (entry.invalidity) revokedCert.crlEntryExtensions.push(new asn1X509.Extension({
						extnID: asn1X509.id_ce_invalidityDate,
						critical: false,
						extnValue: new OctetString(AsnConvert.serialize(new asn1X509.InvalidityDate(entry.invalidity)))
					}));
					if (entry.issuer) {
						const entryIssuer = entry.issuer instanceof Name ? entry.issuer : new Name(entry.issuer);
						const directoryName = AsnConvert.parse(entryIssuer.toArrayBuffer(), asn1X509.Name, selfProducedParseOptions);
						revokedCert.crlEntryExtensions.push(new asn1X509.Extension({
							extnID: asn1X509.id_ce_certificateIssuer,
							critical: true,
							extnValue: new OctetString(AsnConvert.serialize(new asn1X509.CertificateIssuer([new asn1X509.GeneralName({ directoryName })])))
						}));
					}
				}
				if (!revokedCert.crlEntryExtensions.length) revokedCert.crlEntryExtensions = void 0;
				asnX509Crl.tbsCertList.revokedCertificates.push(revokedCert);
			}
		}
		const signingAlgorithm = {
			...params.signingAlgorithm,
			...params.signingKey.algorithm
		};
		const algProv = container.resolve(diAlgorithmProvider);
		asnX509Crl.tbsCertList.signature = asnX509Crl.signatureAlgorithm = algProv.toAsnAlgorithm(signingAlgorithm);
		const tbs = AsnConvert.serialize(asnX509Crl.tbsCertList);
		const signature = await crypto.subtle.sign(signingAlgorithm, params.signingKey, tbs);
		const signatureFormatters = container.resolveAll(diAsnSignatureFormatter).reverse();
		let asnSignature = null;
		for (const signatureFormatter of signatureFormatters) {
			asnSignature = signatureFormatter.toAsnSignature(signingAlgorithm, signature);
			if (asnSignature) break;
		}
		if (!asnSignature) throw Error("Cannot convert ASN.1 signature value to WebCrypto format");
		asnX509Crl.signature = asnSignature;
		return new X509Crl(AsnConvert.serialize(asnX509Crl), selfProducedParseOptions);
	}
};
// src/index.ts
ExtensionFactory.register(id_ce_basicConstraints, BasicConstraintsExtension);
ExtensionFactory.register(id_ce_extKeyUsage, ExtendedKeyUsageExtension);
ExtensionFactory.register(id_ce_keyUsage, KeyUsagesExtension);
ExtensionFactory.register(id_ce_subjectKeyIdentifier, SubjectKeyIdentifierExtension);
ExtensionFactory.register(id_ce_authorityKeyIdentifier, AuthorityKeyIdentifierExtension);
ExtensionFactory.register(id_ce_subjectAltName, SubjectAlternativeNameExtension);
ExtensionFactory.register(id_ce_cRLDistributionPoints, CRLDistributionPointsExtension);
ExtensionFactory.register(id_pe_authorityInfoAccess, AuthorityInfoAccessExtension);
ExtensionFactory.register(id_ce_issuerAltName, IssuerAlternativeNameExtension);
AttributeFactory.register(id_pkcs9_at_challengePassword, ChallengePasswordAttribute);
AttributeFactory.register(build_id_pkcs9_at_extensionRequest, ExtensionsAttribute);
cjs.container.registerSingleton(diAsnSignatureFormatter, AsnDefaultSignatureFormatter);
cjs.container.registerSingleton(diAsnSignatureFormatter, AsnEcSignatureFormatter);
AsnEcSignatureFormatter.namedCurveSize.set("P-256", 32);
AsnEcSignatureFormatter.namedCurveSize.set("K-256", 32);
AsnEcSignatureFormatter.namedCurveSize.set("P-384", 48);
AsnEcSignatureFormatter.namedCurveSize.set("P-521", 66);
for (const bits of [
	160,
	192,
	224,
	256,
	320,
	384,
	512
]) {
	AsnEcSignatureFormatter.namedCurveSize.set(`brainpoolP${bits}r1`, bits / 8);
	AsnEcSignatureFormatter.namedCurveSize.set(`brainpoolP${bits}t1`, bits / 8);
}



/***/ })

};
